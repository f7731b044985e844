package live

import (
	"maps"
	"testing"

	"busbar/internal/kit/geom"
)

func seedBatches(f *testing.F) {
	f.Helper()
	r := newRig(f, 1)
	p := r.players[0]
	note := notes.Create(&p.Space, thing{At: geom.V(1, 2), Text: "hello"})
	drones.Create(&p.Space, thing{Heading: -3})
	p.send()
	f.Add(p.up[0])
	r.settle()
	f.Add(r.store.All(Fleeting))
	notes.Set(note, thing{Title: "x"})
	f.Add(append(p.Changes(), appendHead(nil, destroy, note.id)...))
}

// FuzzStore checks that nothing one player sends can confuse another, or touch their objects.
func FuzzStore(f *testing.F) {
	seedBatches(f)
	f.Fuzz(func(t *testing.T, batch []byte) {
		r := newRig(t, 1)
		p := r.players[0]
		drone, note := drones.Create(&p.Space, thing{Text: "mine"}), notes.Create(&p.Space, thing{Text: "mine"})
		drone.handle, note.handle = 1, 2
		r.settle()
		r.players = append(r.players, &player{id: 2, present: true})
		_, _ = r.store.Hear(2, batch)
		r.catchUp(r.players[1])
		r.settle()
		if r.wantAlike(); !drone.Mine() || !note.Mine() || drones.Get(drone).Text != "mine" || notes.Get(note).Text != "mine" {
			t.Errorf("the player now sees %v", p.view())
		}
		r.crash()
	})
}

// FuzzSpace checks that a space is whole again after a reset, whatever it was sent.
func FuzzSpace(f *testing.F) {
	seedBatches(f)
	f.Fuzz(func(t *testing.T, batch []byte) {
		r := newRig(t, 2)
		for _, p := range r.players {
			drones.Create(&p.Space, thing{})
		}
		r.settle()
		_, _ = r.players[0].Hear(batch), new(Store).Restore(batch)
		r.join(r.players[0])
		r.settle()
		if seen := r.players[0].view(); !maps.Equal(seen, r.players[1].view()) {
			t.Errorf("the players see %v and %v", seen, r.players[1].view())
		}
	})
}

// BenchmarkInterval is one client's work for one batch of a full room.
func BenchmarkInterval(b *testing.B) {
	r := newRig(b, 100)
	for _, p := range r.players {
		for range 20 {
			drones.Create(&p.Space, thing{})
		}
	}
	r.settle()
	for _, p := range r.players {
		for i, object := range p.own {
			drones.Set(object, thing{At: geom.V(float64(40*p.id), float64(200*i)), Heading: 5})
		}
		p.send()
		r.carryUp(p, 1)
	}
	batch, space := r.flush(), &r.players[0].Space
	b.Run("hear", func(b *testing.B) {
		for b.Loop() {
			r.must(space.Hear(batch))
		}
	})
	b.Run("show", func(b *testing.B) {
		for b.Loop() {
			for range drones.All(space) { //nolint:revive // getting each is the work
			}
		}
	})
}
