package live

import (
	"slices"

	"busbar/internal/wire"
)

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
	// byID has nothing at 0. The lowest id that is free is used, so that ids stay short.
	byID    []*stored
	touched []*stored
}

type stored struct {
	values
	identity
	id, owner int

	// What has happened since the last Flush.
	changed                             uint64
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
				s.touch(object).destroyed = true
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

func (s *Store) owned(player, id int) *stored {
	if id >= len(s.byID) || s.byID[id] == nil || s.byID[id].owner != player || s.byID[id].destroyed {
		return nil
	}
	return s.byID[id]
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
	object := &stored{identity: r.identity(), owner: player, created: true}
	object.read(r)
	alike, most := 0, [...]int{Fleeting: MaxFleeting, Lasting: MaxLasting}[object.lifetime]
	for _, other := range s.byID {
		switch {
		case other == nil || other.destroyed:
		case other.identity == object.identity && other.owner == player:
			return Refusal{} // its maker could not know that it had got through
		case other.lifetime == object.lifetime && (other.owner == player || object.lifetime == Lasting):
			alike++
		}
	}
	if len(s.byID) == 0 {
		s.byID = append(s.byID, nil)
	}
	if object.id = slices.Index(s.byID[1:], nil) + 1; object.id == 0 {
		object.id = len(s.byID)
	}
	switch {
	case alike >= most:
		return Refusal{*wire.Limit(TooManyObjects, most), object.handle}
	case object.id > MaxObjects:
		return Refusal{*wire.Limit(TooManyObjects, MaxObjects), object.handle}
	case object.textBytes() > MaxText:
		return Refusal{*wire.Limit(TooMuchText, MaxText), object.handle}
	case !r.Failed:
		s.place(s.touch(object))
	}
	return Refusal{}
}

func (s *Store) place(object *stored) {
	s.byID = append(s.byID, make([]*stored, max(object.id+1-len(s.byID), 0))...)
	s.byID[object.id] = object
}

// Clear destroys a player's fleeting objects.
func (s *Store) Clear(player int) {
	for _, object := range s.byID {
		if object != nil && object.owner == player && object.lifetime == Fleeting {
			s.touch(object).destroyed = true
		}
	}
}

// Bequeath gives an heir the lasting objects of every player who is not present.
func (s *Store) Bequeath(heir int, present func(player int) bool) {
	for _, object := range s.byID {
		if object != nil && object.lifetime == Lasting && !present(object.owner) {
			object.owner, s.touch(object).passed = heir, true
		}
	}
}

// Flush merges all that has happened since the last one into a batch for every
// player. record is the part of it that is about lasting objects, for Restore.
func (s *Store) Flush() (batch, record []byte) {
	batch = make([]byte, 0, 14*len(s.touched))
	for _, object := range s.touched {
		from := len(batch)
		if batch = object.appendNews(batch); object.lifetime == Lasting {
			record = append(record, batch[from:]...)
		}
		if object.destroyed {
			s.byID[object.id] = nil
		}
		object.changed, object.touched, object.created, object.passed = 0, false, false, false
	}
	s.touched = s.touched[:0]
	return batch, record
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
		batch = appendNumber(appendHead(batch, pass, o.id), o.owner)
	}
	return batch
}

func (o *stored) appendWhole(batch []byte) []byte {
	batch = o.identity.append(appendNumber(appendHead(batch, create, o.id), o.owner))
	return o.values.append(batch, o.everyField())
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

// Restore takes what All or Flush gave to be stored.
func (s *Store) Restore(record []byte) error {
	r := &reader{}
	for r.Data = record; len(r.Data) > 0; {
		operation, id := r.head()
		object := &stored{id: id}
		if id < len(s.byID) && s.byID[id] != nil && operation != create {
			object = s.byID[id]
		}
		switch operation {
		case create:
			object.owner, object.identity = r.player(), r.identity()
			object.read(r)
			s.place(object)
		case change:
			object.read(r)
		case pass:
			object.owner = r.player()
		case destroy:
			s.place(object)
			s.byID[id] = nil
		}
	}
	return r.err()
}
