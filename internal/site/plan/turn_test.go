package plan

import (
	"slices"
	"testing"

	"busbar/sim"
)

func TestTurningKeepsTheTopLeftCornerAndComesFullCircle(t *testing.T) {
	first := []sim.Tile{at(10, 5), at(13, 5), at(10, 6)}
	for name, c := range map[string]struct {
		turn   Turn
		circle int
		once   []sim.Tile
	}{
		"rotate": {Rotate, 4, []sim.Tile{at(11, 5), at(11, 8), at(10, 5)}},
		"mirror": {Mirror, 2, []sim.Tile{at(13, 5), at(10, 5), at(13, 6)}},
	} {
		world := yard(t, nil, sim.Part{At: first[0]}, sim.Part{At: first[1]}, sim.Part{At: first[2]})
		for turns := 1; turns <= c.circle; turns++ {
			if _, err := world.Apply(Turned(world.Parts(), c.turn), sim.Editor); err != nil {
				t.Fatal(name, err)
			}
			var got []sim.Tile
			for _, part := range world.Parts() {
				got = append(got, part.At)
			}
			if slices.Equal(got, c.once) != (turns == 1) || slices.Equal(got, first) != (turns == c.circle) {
				t.Errorf("%s: after %d turns the parts are at %v", name, turns, got)
			}
		}
	}
}

func TestTurningNothingIsNoMove(t *testing.T) {
	if batch := Turned(nil, Rotate); len(batch) > 0 {
		t.Errorf("got %v", batch)
	}
}
