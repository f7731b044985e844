package plan

import (
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestTheRulesAcceptWhatAnAmendmentLeaves(t *testing.T) {
	simtest.Seeds(t, 200, func(t *testing.T, g simtest.Gen) {
		world := simtest.World(t, g.Level())
		terms := world.Terms().Clone()
		terms.Size = at(1+g.Int32N(terms.Size.X), 1+g.Int32N(terms.Size.Y))
		corner := at(g.Int32N(terms.Size.X), g.Int32N(terms.Size.Y))
		terms.Walls = append(terms.Walls, sim.BoxOf(corner, at(corner.X, 0)))
		parts, cables := world.PartCount(), len(world.Cables())

		amendment, told := Amend(world, world.Terms(), terms), map[string]int{}
		if _, err := world.Apply(amendment.Batch, sim.Editor); err != nil {
			t.Fatal(err)
		}
		for _, loss := range amendment.Losses {
			told[loss.Of] = loss.Count
		}
		if parts, cables = parts-world.PartCount(), cables-len(world.Cables()); told["parts"] != parts || told["cables"] != cables {
			t.Errorf("%d parts and %d cables went, and the author was told %v", parts, cables, told)
		}
	})
}
