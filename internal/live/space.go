package live

import (
	"iter"
	"math/rand/v2"
	"slices"
	"time"
)

// Space is a player's view of a room's objects. The zero Space is empty, and ready for use.
type Space struct {
	me  int
	now time.Duration
	// byID is what the server knows of, and own is what this player must tell it about.
	byID []*Object
	own  []*Object
}

// Advance moves the clock by which objects glide.
func (s *Space) Advance(elapsed time.Duration) { s.now += elapsed }

func (s *Space) create(kind string, lifetime Lifetime) *Object {
	object := &Object{space: s, Owner: s.me, identity: identity{kind, lifetime, uint32(rand.Int32())}, born: s.now}
	object.land()
	s.own = append(s.own, object)
	return object
}

func (s *Space) objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, object := range s.byID {
			if object != nil && !object.destroyed && !yield(object) {
				return
			}
		}
		for _, object := range s.own {
			if object.id == 0 && !object.destroyed && !yield(object) {
				return
			}
		}
	}
}

// Changes returns, once, a batch of what this player has done. It is empty if that is nothing.
func (s *Space) Changes() (batch []byte) {
	for _, object := range s.own {
		switch {
		case object.id == 0 && !object.announced && !object.destroyed:
			batch = object.identity.append(appendHead(batch, create, 0))
			batch = object.values.append(batch, object.everyField())
			object.announced, object.changed = true, 0
		case object.id == 0:
		case object.destroyed && object.announced:
			batch, object.announced = appendHead(batch, destroy, object.id), false
		case !object.destroyed && object.changed != 0:
			batch = object.values.append(appendHead(batch, change, object.id), object.changed)
			object.changed = 0
		}
	}
	s.own = slices.DeleteFunc(s.own, func(o *Object) bool { return o.destroyed && o.id == 0 && !o.announced })
	return batch
}

// Hear takes a batch from the server.
func (s *Space) Hear(batch []byte) error {
	r := &reader{}
	for r.Data = batch; len(r.Data) > 0; {
		operation, id := r.head()
		if id >= len(s.byID) {
			s.byID = append(s.byID, make([]*Object, id+1-len(s.byID))...)
		}
		switch object := s.byID[id]; {
		case operation == create:
			s.meet(id, r)
		case operation == change && (object == nil || object.Owner == s.me):
			new(values).read(r) // an owner is ahead of its echo
		case operation == change:
			object.hear(r)
		case operation == pass:
			s.hand(object, r.player())
		case object != nil:
			s.hand(object, 0)
			object.destroyed, s.byID[id] = true, nil
		}
	}
	return r.err()
}

// meet takes an object that may be new, and shows it in its place.
func (s *Space) meet(id int, r *reader) {
	owner, met := r.player(), &Object{space: s, identity: r.identity(), born: s.now}
	met.read(r)
	met.land()
	known := s.byID[id]
	if at := slices.IndexFunc(s.own, func(o *Object) bool { return o.identity == met.identity }); at >= 0 {
		known = s.own[at]
	}
	switch {
	case known == nil || known.identity != met.identity:
		known = met
	case owner != s.me || known.Owner != s.me:
		known.values, known.destroyed = met.values, false
	}
	known.id, s.byID[id] = id, known
	s.hand(known, owner)
}

func (s *Space) hand(object *Object, owner int) {
	if object == nil {
		return
	}
	was, is := slices.Index(s.own, object), owner == s.me && owner != 0
	switch object.Owner = owner; {
	case is && was < 0:
		object.land()
		object.announced, s.own = true, append(s.own, object)
	case !is && was >= 0:
		s.own = slices.Delete(s.own, was, was+1)
	}
}

// Reset takes every object at once, from Store.All, and says which player this is.
// The player's own objects carry on, and what the server has missed of them is sent again.
func (s *Space) Reset(me int, all []byte) error {
	before := s.byID
	s.me, s.byID = me, make([]*Object, len(before))
	wasStored := map[*Object]bool{}
	for _, object := range s.own {
		wasStored[object] = object.lifetime == Lasting && object.id != 0
		object.Owner, object.id = me, 0
	}
	err := s.Hear(all)
	for _, object := range s.own {
		object.announced, object.changed = object.id != 0, object.everyField()
		if object.id == 0 && wasStored[object] { // it passed to another, who destroyed it
			object.destroyed = true
		}
	}
	for id, object := range before {
		if object != nil && object.Owner != me {
			object.destroyed = true
			if now := s.byID[id]; now != nil && now.identity == object.identity {
				now.born, object.destroyed = object.born, now != object
			}
		}
	}
	return err
}

// Abandon drops an object that the server would not create.
func (s *Space) Abandon(key uint32) {
	for _, object := range s.own {
		if object.handle == key && object.id == 0 {
			object.destroyed, object.announced = true, false
		}
	}
}
