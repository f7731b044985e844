package live

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"busbar/internal/kit/geom"
	"busbar/internal/online/wire"
)

// playAtRandom returns the drones that their owners have not destroyed, which nothing else may end.
func (r *rig) playAtRandom(random *rand.Rand) map[*Object]bool {
	value := func() thing {
		return thing{At: geom.V(float64(random.IntN(3)), float64(random.IntN(3))/64), Text: "ab"[:random.IntN(3)]}
	}
	flying := map[*Object]bool{}
	for range 300 {
		p := r.players[random.IntN(len(r.players))]
		object := &Object{space: &p.Space}
		if all := slices.Collect(p.objects()); len(all) > 0 {
			object = all[random.IntN(len(all))]
		}
		switch roll := random.IntN(100); {
		case roll < 6:
			flying[drones.Create(&p.Space, value())] = true
		case roll < 10:
			notes.Create(&p.Space, value())
		case roll < 30:
			notes.Set(object, value())
		case roll < 38:
			object.Destroy()
			delete(flying, object)
		case roll < 55:
			p.send()
		case roll < 68:
			r.carryUp(p, random.IntN(len(p.up)+1))
		case roll < 81:
			r.carryDown(p, random.IntN(len(p.down)+1))
		case roll < 90:
			r.flush()
		case roll < 92:
			r.join(p)
		case roll < 93:
			maps.DeleteFunc(flying, func(drone *Object, _ bool) bool { return drone.space == &p.Space })
			r.reload(p)
		case roll < 96:
			r.leave(p)
		case roll < 99 && p.present:
			r.catchUp(p)
		case roll == 99:
			r.crash()
		}
	}
	return flying
}

func TestSpacesConvergeWhateverBefallsTheLines(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			random, r := rand.New(rand.NewPCG(seed, 0)), newRig(t, 3)
			flying := r.playAtRandom(random)
			for _, p := range r.players {
				if !p.present {
					r.join(p)
				}
			}
			r.settle()
			r.wantAlike()
			for _, p := range r.players {
				for object := range drones.All(&p.Space) {
					if object.Mine() && !flying[object] {
						t.Errorf("player %d has a drone that nobody flies", p.id)
					}
					delete(flying, object)
				}
			}
			if len(flying) > 0 {
				t.Errorf("%d drones were lost", len(flying))
			}
			stored := r.store.All(Lasting)
			if r.crash(); len(stored) != len(r.store.All(Lasting)) {
				t.Error("the records do not bring back the notes")
			}
		})
	}
}

func TestAPositionAndHeadingTakeAtMost14BytesAnywhere(t *testing.T) {
	r := newRig(t, 1)
	r.store.lastID = MaxObjects - 1
	owner := r.players[0]
	drone := drones.Create(&owner.Space, thing{Title: "which is not sent again"})
	r.settle()
	for i, at := range []geom.Vec{{X: 4096, Y: 4096}, {X: -4096, Y: -4096}, {X: 0.5, Y: 4095.99}} {
		drones.Set(drone, thing{At: at, Heading: float64(1000+i) * 2 * math.Pi, Title: "which is not sent again"})
		owner.send()
		up := len(owner.up[0])
		r.carryUp(owner, 1)
		if down := len(r.flush()); drone.id != MaxObjects || up == 0 || up > 14 || down != up {
			t.Errorf("object %d at %v took %d bytes up and %d down", drone.id, at, up, down)
		}
	}
	if still := owner.Changes(); len(still) > 0 {
		t.Errorf("a still object sent %x", still)
	}
}

func TestOnlyAnOwnerChangesAnObjectEvenKnowingItsHandle(t *testing.T) {
	for _, kind := range []Kind[thing]{drones, notes} {
		r := newRig(t, 2)
		owner, other := r.players[0], r.players[1]
		object := kind.Create(&owner.Space, thing{Text: "mine"})
		r.settle()
		kind.Set(other.byID[object.id], thing{Text: "theirs"})
		other.byID[object.id].Destroy()
		forged := values{}
		forged.put(4, 0, "theirs")
		other.up = [][]byte{forged.append(appendHead(nil, change, object.id), 1<<4), appendHead(nil, destroy, object.id)}
		kind.Create(&other.Space, thing{Text: "theirs"}).handle = object.handle
		r.settle()
		r.wantAlike()
		if !object.Mine() || kind.Get(object).Text != "mine" || len(r.refused) < 2 || r.refused[0] != NotOwner || r.refused[1] != NotOwner {
			t.Errorf("the %s is %+v of player %d, after refusals %v", kind.name, kind.Get(object), object.Owner, r.refused)
		}
	}
}

func TestANoteThatComesBackKeepsWhatItsHeirWroteAndWhatItsOwnerOwes(t *testing.T) {
	r := newRig(t, 2)
	owner, heir := r.players[0], r.players[1]
	edited, owed := notes.Create(&owner.Space, thing{Text: "old"}), notes.Create(&owner.Space, thing{Text: "old"})
	r.settle()
	notes.Set(owed, thing{Text: "lost on the way"})
	owner.send()
	r.leave(owner)
	r.settle()
	notes.Set(heir.byID[edited.id], thing{Text: "the heir's"})
	r.settle()
	r.leave(heir)
	r.join(owner)
	r.join(heir)
	r.settle()
	if r.wantAlike(); notes.Get(edited).Text != "the heir's" || notes.Get(owed).Text != "lost on the way" {
		t.Errorf("the notes say %v", owner.view())
	}
}

func TestEachLimitRefusesWithItsFigure(t *testing.T) {
	fill := func(kind Kind[thing], players, each int) (store Store, last []Refusal) {
		for player := range players {
			var space Space
			for range each {
				kind.Create(&space, thing{})
			}
			last, _ = store.Hear(player+1, space.Changes())
		}
		return store, last
	}
	for limit, fill := range map[int]func() (Store, []Refusal){
		MaxFleeting: func() (Store, []Refusal) { return fill(drones, 1, MaxFleeting+1) },
		MaxLasting:  func() (Store, []Refusal) { return fill(notes, MaxLasting+1, 1) },
		MaxObjects:  func() (Store, []Refusal) { return fill(drones, (MaxObjects+1)/MaxFleeting, MaxFleeting) },
	} {
		if store, refusals := fill(); len(store.byName) != limit || len(refusals) != 1 || refusals[0].Refusal != *wire.Limit(TooManyObjects, limit) {
			t.Errorf("a limit of %d let in %d, and refused with %v", limit, len(store.byName), refusals)
		}
	}

	r := newRig(t, 2)
	long := strings.Repeat("配", MaxText/4)
	note := notes.Create(&r.players[0].Space, thing{Title: long, Text: long})
	r.settle()
	if r.wantAlike(); note.Gone() || note.textBytes() != MaxText-2 {
		t.Errorf("long texts were cut to %d bytes, and refused with %v", note.textBytes(), r.refused)
	}
	note.put(4, 0, long)
	note.changed = note.everyField()
	if r.settle(); !slices.Equal(r.refused, []wire.Reason{TooMuchText}) {
		t.Errorf("texts that were not cut gave %v", r.refused)
	}
}

func TestANoteIsPassedOnAsItWasTypedAndOnlyIfItIsText(t *testing.T) {
	const typed = "<b>{{.N}}</b> %s\t配"
	r := newRig(t, 2)
	note := notes.Create(&r.players[0].Space, thing{Text: typed})
	if r.settle(); notes.Get(r.players[1].byID[note.id]).Text != typed {
		t.Errorf("a friend sees %v", r.players[1].view())
	}

	var space Space
	var store Store
	notes.Create(&space, thing{}).put(4, 0, "\xff")
	if _, err := store.Hear(1, space.Changes()); err == nil || len(store.All(Fleeting)) > 0 {
		t.Errorf("bytes that are no text gave %v, and left %x", err, store.All(Fleeting))
	}
}
