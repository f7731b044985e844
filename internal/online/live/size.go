package live

// Bytes is about the most memory that the objects take, with all the text that they may have.
func (s *Store) Bytes() int {
	const each = 1500
	return each * len(s.byName)
}
