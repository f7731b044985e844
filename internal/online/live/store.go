package live

import "busbar/internal/online/wire"

// The reasons for a Refusal.
const (
	NotOwner       wire.Reason = "not-owner"
	TooManyObjects wire.Reason = "too-many-objects"
	TooMuchText    wire.Reason = "too-much-text"
)

// Refusal is an operation that was not carried out. The connection goes on.
type Refusal struct {
	wire.Refusal
	// Key is that of the object, if it was to be created.
	Key uint32 `json:"key,omitempty"`
}

// Store is a server's copy of a room's objects. The zero Store is empty, and ready for use.
type Store struct {
	// byID has nothing at 0. Ids are given in turn, after lastID, so that a late word about an old object finds no new one.
	byID   []*stored
	lastID int
	// byName and held, which counts by a name's holder, leave out what has been destroyed.
	byName  map[name]*stored
	held    map[int]int
	touched []*stored
}

type stored struct {
	values
	identity
	id, maker, owner int

	// What has happened since the last Flush.
	changed                             mask
	touched, created, passed, destroyed bool
}

// Hear takes a batch from a player. It returns the operations that were refused, and an error for a batch that is malformed.
func (s *Store) Hear(player int, batch []byte) (refusals []Refusal, err error) {
	r := &reader{}
	for r.Data = batch; len(r.Data) > 0; {
		var refusal Refusal
		switch operation, id := r.head(); operation {
		case create:
			refusal = s.create(player, r)
		case change:
			refusal = s.change(s.owned(player, id), r)
		case destroy:
			if object := s.owned(player, id); object != nil {
				s.destroy(s.touch(object))
			} else {
				refusal.Reason = NotOwner
			}
		default:
			r.Fail()
		}
		if refusal.Reason != "" && !r.Failed {
			if refusals = append(refusals, refusal); len(refusals) > 4*MaxFleeting {
				return nil, wire.Limit(TooManyObjects, MaxFleeting)
			}
		}
	}
	return refusals, r.err()
}

// find returns nil for an object that has been destroyed.
func (s *Store) find(id int) *stored {
	if id >= len(s.byID) || s.byID[id] == nil || s.byID[id].destroyed {
		return nil
	}
	return s.byID[id]
}

func (s *Store) owned(player, id int) *stored {
	if object := s.find(id); object != nil && object.owner == player {
		return object
	}
	return nil
}

func (s *Store) touch(object *stored) *stored {
	if !object.touched {
		object.touched, s.touched = true, append(s.touched, object)
	}
	return object
}

func (s *Store) change(object *stored, r *reader) Refusal {
	var next values
	if object != nil {
		next = object.values
	}
	switch fields := next.read(r); {
	case object == nil:
		return Refusal{Refusal: *wire.Refuse(NotOwner)}
	case next.textBytes() > MaxText:
		return Refusal{Refusal: *wire.Limit(TooMuchText, MaxText)}
	case !r.Failed:
		object.values = next
		s.touch(object).changed |= fields
	}
	return Refusal{}
}

func (s *Store) create(player int, r *reader) Refusal {
	object := &stored{identity: r.identity(), maker: player, owner: player, created: true}
	name := object.ownedBy(player)
	if twin := s.byName[name]; twin != nil { // its maker could not know that it had got through
		refusal := s.change(s.owned(player, twin.id), r)
		refusal.Key = object.handle
		return refusal
	}
	object.read(r)
	most := [...]int{Fleeting: MaxFleeting, Lasting: MaxLasting}[object.lifetime]
	switch object.id = s.freeID(); {
	case s.held[name.holder] >= most:
		return Refusal{*wire.Limit(TooManyObjects, most), object.handle}
	case object.id == 0:
		return Refusal{*wire.Limit(TooManyObjects, MaxObjects), object.handle}
	case object.textBytes() > MaxText:
		return Refusal{*wire.Limit(TooMuchText, MaxText), object.handle}
	case !r.Failed:
		s.place(s.touch(object))
	}
	return Refusal{}
}

// freeID returns 0 if there is none.
func (s *Store) freeID() int {
	for turn := range MaxObjects {
		if id := (s.lastID+turn)%MaxObjects + 1; id >= len(s.byID) || s.byID[id] == nil {
			return id
		}
	}
	return 0
}

func (s *Store) place(object *stored) {
	if s.byName == nil {
		s.byName, s.held = map[name]*stored{}, map[int]int{}
	}
	s.byID = append(s.byID, make([]*stored, max(object.id+1-len(s.byID), 0))...)
	name := object.ownedBy(object.owner)
	s.byID[object.id], s.lastID, s.byName[name] = object, object.id, object
	s.held[name.holder]++
}

// destroy leaves the id taken, until the players have been told.
func (s *Store) destroy(object *stored) {
	name := object.ownedBy(object.owner)
	object.destroyed = true
	delete(s.byName, name)
	if s.held[name.holder]--; s.held[name.holder] == 0 {
		delete(s.held, name.holder)
	}
}

// Clear destroys a player's fleeting objects.
func (s *Store) Clear(player int) {
	for id := range s.byID {
		if object := s.owned(player, id); object != nil && object.lifetime == Fleeting {
			s.destroy(s.touch(object))
		}
	}
}

// Bequeath gives an heir the lasting objects of every player who is not present, and a maker who is back their own.
func (s *Store) Bequeath(heir int, present func(player int) bool) {
	for _, object := range s.byID {
		switch {
		case object == nil || object.lifetime != Lasting:
		case object.owner != object.maker && present(object.maker):
			// It is sent whole, since the heir may be ahead with changes that will now be refused.
			object.owner, s.touch(object).created = object.maker, true
		case !present(object.owner):
			object.owner, s.touch(object).passed = heir, true
		}
	}
}

// Makers is the players who have made one of the lasting objects.
func (s *Store) Makers() map[int]bool {
	makers := map[int]bool{}
	for _, object := range s.byID {
		if object != nil && !object.destroyed && object.lifetime == Lasting {
			makers[object.maker] = true
		}
	}
	return makers
}

// ClearLasting destroys every lasting object, whoever owns it.
func (s *Store) ClearLasting() {
	for _, object := range s.byID {
		if object != nil && !object.destroyed && object.lifetime == Lasting {
			s.destroy(s.touch(object))
		}
	}
}
