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
	object := &Object{space: s, Owner: s.me, Maker: s.me, identity: identity{kind, lifetime, uint32(rand.Int32())}, born: s.now}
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
		batch = object.appendNews(batch)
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
		case operation == change && object == nil:
			new(values).read(r)
		case operation == change && object.Owner == s.me:
			var echo values
			object.hearEcho(&echo, echo.read(r))
		case operation == change:
			object.hear(s.now, r)
		case operation == pass:
			s.hand(object, r.player())
		default:
			s.forget(id)
		}
	}
	return r.err()
}

// meet takes an object that may be new, and shows it in its place.
func (s *Space) meet(id int, r *reader) {
	met := &Object{space: s, Maker: r.player(), identity: r.identity(), born: s.now}
	fields := met.read(r)
	met.Owner = r.passOf(id, met.Maker)
	if r.Failed || id == 0 {
		r.Fail()
		return
	}
	object := s.byID[id]
	if object == nil || object.name() != met.name() {
		s.vacate(id)
		object = s.awaited(met)
	}
	// A lasting object may have been another's while this player was away, so only a change that is still owed wins.
	owed := object.owes() || object.lifetime == Fleeting || !object.stale
	if object.Owner != s.me || met.Owner != s.me || !owed {
		object.values, object.destroyed = met.values, object.destroyed && met.Owner == s.me
	}
	object.hearEcho(&met.values, fields)
	object.land()
	object.announced = object.announced || object.id != id
	object.id, object.Maker, object.stale, s.byID[id] = id, met.Maker, false, object
	s.hand(object, met.Owner)
}

// awaited returns this player's own copy of an object that has been met, or else that object.
func (s *Space) awaited(met *Object) *Object {
	if at := slices.IndexFunc(s.own, func(o *Object) bool { return o.name() == met.name() }); at >= 0 {
		s.byID[s.own[at].id] = nil
		return s.own[at]
	}
	// One that this player has given up on would otherwise stay, with nobody to move it.
	met.destroyed = met.lifetime == Fleeting && met.Owner == s.me
	return met
}

func (s *Space) hand(object *Object, owner int) {
	if object == nil {
		return
	}
	was, is := slices.Index(s.own, object), owner == s.me && owner != 0
	switch object.Owner = owner; {
	case is && was < 0:
		object.land()
		object.announced, object.changed, object.unechoed = true, 0, 0
		s.own = append(s.own, object)
	case !is && was >= 0:
		s.own = slices.Delete(s.own, was, was+1)
	}
}

// forget takes the end of an object.
func (s *Space) forget(id int) {
	if object := s.byID[id]; object != nil {
		s.hand(object, 0)
		object.destroyed, s.byID[id] = true, nil
	}
}

// vacate lets go of an object that the server no longer has. It is made again if it only went with
// this player's connection, or if its maker has changed it meanwhile.
func (s *Space) vacate(id int) {
	if object := s.byID[id]; object != nil && object.Mine() && (object.lifetime == Fleeting || object.Maker == s.me && object.owes()) {
		object.id, s.byID[id] = 0, nil
	}
	s.forget(id)
}

// Reset takes every object at once, from Store.All, and says which player this is.
// The player's own objects carry on, and what the server has missed of them is sent again.
func (s *Space) Reset(me int, all []byte) error {
	s.me = me
	for _, object := range s.own {
		if object.Owner = me; object.id == 0 {
			object.Maker = me
		}
	}
	for _, object := range s.byID {
		if object != nil {
			object.stale = true
		}
	}
	err := s.Hear(all)
	for id, object := range s.byID {
		if object != nil && object.stale {
			s.vacate(id)
		}
	}
	for _, object := range s.own {
		object.announced, object.changed = object.id != 0, object.everyField()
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
