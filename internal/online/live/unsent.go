package live

// Unsent is what this player has done to lasting objects that the server may not have heard of.
// It is for Resume, and names each object as its maker does, since an id may be another's by then.
func (s *Space) Unsent() (record []byte) {
	for _, o := range s.own {
		switch {
		case o.lifetime != Lasting:
		case o.destroyed:
			record = o.identity.append(appendHead(record, destroy, 0))
		case o.Maker == s.me && (o.id == 0 || o.owes()):
			record = o.values.append(o.identity.append(appendHead(record, create, 0)), o.everyField())
		}
	}
	return record
}

// Resume takes up the Unsent of an earlier Space of the same player's. It comes before the first Reset.
func (s *Space) Resume(record []byte) error {
	r := &reader{}
	for r.Data = record; len(r.Data) > 0; {
		operation, _ := r.head()
		object := &Object{space: s, identity: r.identity(), destroyed: operation == destroy}
		if !object.destroyed {
			object.changed = object.read(r)
		}
		if object.land(); !r.Failed {
			s.own = append(s.own, object)
		}
	}
	return r.err()
}
