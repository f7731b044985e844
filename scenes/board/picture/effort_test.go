package picture

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"busbar/internal/i18n"
	"busbar/internal/site/bound"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestAPictureThatTakesTooMuchWorkIsRefused(t *testing.T) {
	terms := sim.Terms{Size: sim.Tile{X: sim.MaxSide, Y: sim.MaxSide}, LAN: true}
	layered, strung := &sim.Level{Terms: terms}, &sim.Level{Terms: terms}
	layered.KeepClear = slices.Repeat([]sim.Box{terms.Bounds()}, 200)
	for y := range int32(2000) {
		id := sim.ID(2 * y)
		strung.Parts = append(strung.Parts, sim.Part{ID: id, At: sim.Tile{Y: y}}, sim.Part{ID: id + 1, At: sim.Tile{X: 4000, Y: y}})
		strung.Cables = append(strung.Cables, sim.Cable{Ends: sim.Ends{id, id + 1}})
	}
	for want, level := range map[string]*sim.Level{"too many deep": layered, "cables are too long": strung} {
		if _, err := PNG(i18n.English(), simtest.World(t, level), 0); !errors.Is(err, bound.ErrPast) || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
