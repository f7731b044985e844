package sim_test

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestADecodedBatchAndItsInverseDoWhatTheOriginalsDo(t *testing.T) {
	simtest.Seeds(t, 60, func(t *testing.T, g simtest.Gen) {
		level := g.Level()
		here, there := simtest.World(t, level), simtest.World(t, level)
		send := func(batch sim.Batch, decode func([]byte) (sim.Batch, error), rights sim.Rights) sim.Batch {
			decoded, err := decode(batch.Encode())
			if err != nil {
				t.Fatalf("%#v: %v", batch, err)
			}
			inverse, errHere := here.Apply(batch, rights)
			if _, errThere := there.Apply(decoded, rights); (errHere == nil) != (errThere == nil) {
				t.Fatalf("%#v: %v here, and %v there", batch, errHere, errThere)
			}
			simtest.Same(t, there, here)
			return inverse
		}
		for range 40 {
			batch, rights := g.Batch(here), sim.Player
			if g.OneIn(3) {
				batch, rights = sim.Batch{g.Edit(here), g.Amend(here)}, sim.Editor
			}
			inverse := send(batch, sim.DecodeBatch, rights)
			if g.Play(1, here, there); g.OneIn(2) {
				send(inverse, sim.RestoreBatch, rights)
			}
		}
	})
}

func TestAnInverseFromOutsideIsRefused(t *testing.T) {
	world := simtest.World(t, &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 4, Y: 4}, LAN: true}})
	inverse, err := world.Apply(sim.Batch{sim.Place{Kind: sim.Switch}}, sim.Player)
	if err != nil {
		t.Fatal(err)
	}
	if forged, err := sim.DecodeBatch(inverse.Encode()); err == nil {
		t.Errorf("decoded %#v", forged)
	}
}

func FuzzAStrangersBatchIsRefusedOrLeavesASoundWorld(f *testing.F) {
	g := simtest.New(1)
	level := g.Level()
	for range 30 {
		world := simtest.World(f, level)
		f.Add(append(g.Batch(world), g.Edit(world), g.Amend(world)).Encode(), g.OneIn(2))
	}
	f.Fuzz(func(t *testing.T, data []byte, editing bool) {
		batch, err := sim.DecodeBatch(data)
		if err != nil {
			return
		}
		world, rights := simtest.World(t, level), sim.Player
		if editing {
			rights = sim.Editor
		}
		before := world.Hash()
		if _, err := world.Apply(batch, rights); err != nil && world.Hash() != before {
			t.Fatalf("%#v was refused, and changed the world", batch)
		}
		world.Step()
		if _, err := sim.Restore(world.Snapshot()); err != nil {
			t.Fatalf("%#v left a world that does not restore: %v", batch, err)
		}
	})
}
