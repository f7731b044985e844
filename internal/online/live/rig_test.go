package live

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/online/wire"
)

type thing struct {
	At          geom.Vec
	Heading     float64
	Title, Text string
}

var drones, notes = Define[thing]("drone", Fleeting), Define[thing]("note", Lasting)

// rig is a store and its players, joined by lines that keep order and may be cut. It treats them as a host does.
type rig struct {
	t       testing.TB
	store   *Store
	players []*player
	records [][]byte
	refused []wire.Reason
}

type player struct {
	Space
	id                int
	present, attached bool
	up                [][]byte
	down              []func() error
}

func newRig(t testing.TB, players int) *rig {
	r := &rig{t: t, store: &Store{}}
	for id := range players {
		r.players = append(r.players, &player{id: id + 1})
		r.join(r.players[id])
	}
	r.settle()
	return r
}

func (r *rig) must(err error) {
	if r.t.Helper(); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) join(p *player) {
	p.present, p.attached, p.up, p.down = true, false, nil, nil
	r.store.Clear(p.id)
	r.bequeath()
	r.catchUp(p)
}

// reload brings a player back with nothing but what they had not sent.
func (r *rig) reload(p *player) {
	unsent := p.Unsent()
	p.Space = Space{}
	r.must(p.Resume(unsent))
	r.join(p)
}

func (r *rig) leave(p *player) {
	p.present, p.attached, p.up, p.down = false, false, nil, nil
	r.store.Clear(p.id)
	r.bequeath()
}

func (r *rig) bequeath() {
	if heir := slices.IndexFunc(r.players, func(p *player) bool { return p.present }); heir >= 0 {
		r.store.Bequeath(heir+1, func(id int) bool { return r.players[id-1].present })
	}
}

func (r *rig) catchUp(p *player) {
	all := r.store.All(Fleeting)
	r.records = append(r.records, r.store.Unstored())
	p.down = append(p.down, func() error { p.attached = true; return p.Reset(p.id, all) })
}

func (r *rig) crash() {
	r.store = &Store{}
	for _, record := range r.records {
		r.must(r.store.Restore(record))
	}
	for _, p := range r.players {
		if p.present {
			r.join(p)
		}
	}
}

func (p *player) send() {
	if p.attached {
		p.up = append(p.up, p.Changes())
	}
}

func (r *rig) carryUp(p *player, count int) {
	for _, batch := range p.up[:count] {
		refusals, err := r.store.Hear(p.id, batch)
		r.must(err)
		for _, refusal := range refusals {
			r.refused = append(r.refused, refusal.Reason)
			p.down = append(p.down, func() error { p.Abandon(refusal.Key); return nil })
		}
	}
	p.up = p.up[count:]
}

func (r *rig) carryDown(p *player, count int) {
	for _, hear := range p.down[:count] {
		r.must(hear())
	}
	p.down = p.down[count:]
}

func (r *rig) flush() []byte {
	batch, record := r.store.Flush()
	r.records = append(r.records, record)
	for _, p := range r.players {
		if p.present {
			p.down = append(p.down, func() error { return p.Hear(batch) })
		}
	}
	return batch
}

func (r *rig) settle() {
	for range 4 {
		for _, p := range r.players {
			p.send()
			r.carryUp(p, len(p.up))
		}
		r.flush()
		for _, p := range r.players {
			r.carryDown(p, len(p.down))
			p.Advance(time.Second)
		}
	}
}

func (s *Space) view() map[string]thing {
	view := map[string]thing{}
	for _, kind := range []Kind[thing]{drones, notes} {
		for object, value := range kind.All(s) {
			key := fmt.Sprint(kind.name, object.Key(), " of ", object.Owner)
			if _, twice := view[key]; twice {
				key += " again"
			}
			view[key] = value
		}
	}
	return view
}

func (r *rig) wantAlike() {
	r.t.Helper()
	var joiner Space
	r.must(joiner.Reset(99, r.store.All(Fleeting)))
	for _, p := range r.players {
		if !maps.Equal(p.view(), joiner.view()) {
			r.t.Fatalf("player %d sees\n%v\nand a joiner\n%v", p.id, p.view(), joiner.view())
		}
	}
}
