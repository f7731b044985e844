package input

// Stirs reports whether the player is doing anything, given the snapshot of the frame before.
func (s *Snapshot) Stirs(last *Snapshot) bool {
	return s.Pointer != last.Pointer || s.Primary != Button{} || s.Secondary != Button{} || s.Middle != Button{} ||
		s.Cancelled || s.Pinch.Held || s.Wheel != 0 || s.LeftStick.Len()+s.RightStick.Len() > 0 ||
		len(s.Pressed)+len(s.Held)+len(s.Files) > 0 || s.Typed+s.Pasted != "" || s.ClipboardErr != nil ||
		s.Composing != last.Composing || s.Sheet != last.Sheet || s.Uncovered != last.Uncovered || s.Away != last.Away
}
