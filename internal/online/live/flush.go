package live

// Flush merges all that has happened since the last one into a batch for every player, and returns Unstored with it.
func (s *Store) Flush() (batch, record []byte) {
	batch, record = make([]byte, 0, 14*len(s.touched)), s.Unstored()
	for _, object := range s.touched {
		if batch = object.appendNews(batch); object.destroyed {
			s.byID[object.id] = nil
		}
		object.changed, object.touched, object.created, object.passed = 0, false, false, false
	}
	s.touched = s.touched[:0]
	return batch, record
}

// Unstored is a record, for Restore, of what has happened to lasting objects since the last Flush.
func (s *Store) Unstored() (record []byte) {
	for _, object := range s.touched {
		if object.lifetime == Lasting {
			record = object.appendNews(record)
		}
	}
	return record
}

func (o *stored) appendNews(batch []byte) []byte {
	switch {
	case o.destroyed:
		return appendHead(batch, destroy, o.id)
	case o.created:
		return o.appendWhole(batch)
	}
	// The change comes first, as it was the old owner's.
	if o.changed != 0 {
		batch = o.values.append(appendHead(batch, change, o.id), o.changed)
	}
	if o.passed {
		batch = o.appendPass(batch)
	}
	return batch
}

func (o *stored) appendPass(batch []byte) []byte {
	return appendNumber(appendHead(batch, pass, o.id), o.owner)
}

// appendWhole creates the object as its maker's, and then passes it on if it is another's.
func (o *stored) appendWhole(batch []byte) []byte {
	batch = o.identity.append(appendNumber(appendHead(batch, create, o.id), o.maker))
	if batch = o.values.append(batch, o.everyField()); o.owner != o.maker {
		batch = o.appendPass(batch)
	}
	return batch
}

// All is a batch that creates every object that lives at least so long: all of them for a joiner, and the Lasting for a snapshot.
func (s *Store) All(least Lifetime) (batch []byte) {
	for _, object := range s.byID {
		if object != nil && !object.destroyed && object.lifetime >= least {
			batch = object.appendWhole(batch)
		}
	}
	return batch
}

// Restore takes what All or Unstored gave to be stored. Records may overlap.
func (s *Store) Restore(record []byte) error {
	r := &reader{}
	for r.Data = record; len(r.Data) > 0; {
		operation, id := r.head()
		object := s.find(id)
		if object != nil && (operation == create || operation == destroy) {
			s.destroy(object)
			s.byID[id] = nil
		}
		switch {
		case operation == create:
			object = &stored{id: id, maker: r.player(), identity: r.identity()}
			object.owner = object.maker
			object.read(r)
			s.place(object)
		case operation == destroy:
		case object == nil:
			r.Fail()
		case operation == change:
			object.read(r)
		default:
			object.owner = r.player()
		}
	}
	return r.err()
}
