package app

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/cardroom"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/raster"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/sim"
)

// A specimen is one row of a board that shows every state, each far enough from the next to have a grid of its own.
type specimen struct {
	name           string
	demand, output int
	cable          string
}

var (
	cableSpecimens = []specimen{
		{"easy", 100, 900, `{"ends": [%d, %d]}`}, {"busy", 140, 900, `{"ends": [%d, %d]}`}, {"strained", 185, 900, `{"ends": [%d, %d]}`},
		{"over", 230, 900, `{"ends": [%d, %d]}`}, {"dropped", 100, 900, `{"ends": [%d, %d], "down": true}`},
	}
	gridOutputs = []int{900, 150, 50, 0} // kW, for 200
)

const specimenPitch = 5

func specimenBoard() string {
	var parts, cables []string
	add := func(kind string, x, row int, more string) int {
		parts = append(parts, fmt.Sprintf(`{"id": %d, "kind": %q, "at": [%d, %d]%s}`, len(parts), kind, x, 2+row*specimenPitch, more))
		return len(parts) - 1
	}
	for row, s := range cableSpecimens {
		cables = append(cables, fmt.Sprintf(s.cable, add("wan", 1, row, ""), add("pc", 15, row, fmt.Sprintf(`, "demand": %d`, s.demand))))
		add("pole", 17, row, "")
		add("generator", 18, row, "")
	}
	for row, output := range gridOutputs {
		add("generator", 24, row, fmt.Sprintf(`, "output": %d`, output))
		for x := 28; x <= 36; x += 4 {
			add("pole", x, row, "")
		}
		cables = append(cables, fmt.Sprintf(`{"ends": [%d, %d]}`, add("switch", 38, row, `, "draw": 200`), add("wan", 42, row, "")))
	}
	return fmt.Sprintf(`{"format": 1, "size": [320, 200], "systems": ["lan", "power"], "parts": [%s], "cables": [%s]}`,
		strings.Join(parts, ", "), strings.Join(cables, ", "))
}

// swatch is where a strip of a row is marked, for one kind of sight: every pixel that stands out from the ground.
// It keeps nothing of hue, and of lightness only whether a mark is plain to see.
func (p *player) swatch(picture *image.RGBA, sight look.Sight, row int, from, to int32) (marked []bool) {
	const plain = 3 // the contrast that WCAG asks of graphics
	view, _ := p.onBoard()
	y := int32(2 + row*specimenPitch)
	left, right := view.Camera.At(sim.Tile{X: from, Y: y}), view.Camera.At(sim.Tile{X: to, Y: y})
	area := p.frame.Pixels(geom.Span(left, right).Inset(-view.Camera.Zoom()/2, -min(12, 2*view.Camera.Zoom())))
	seen, ground := raster.Seen(picture, area, sight), sight.See(look.Night)
	for i := 0; i < len(seen.Pix); i += 4 {
		pixel := look.Colour{R: float32(seen.Pix[i]) / 255, G: float32(seen.Pix[i+1]) / 255, B: float32(seen.Pix[i+2]) / 255, A: 1}
		marked = append(marked, look.Contrast(pixel, ground) >= plain)
	}
	return marked
}

// unlikeness is the share of the pixels marked in either swatch that are marked in only one.
func unlikeness(a, b []bool) float64 {
	var one, either float64
	for i := range a {
		if a[i] || b[i] {
			if either++; a[i] != b[i] {
				one++
			}
		}
	}
	return one / max(either, 1)
}

func (p *player) zoomTo(points float64) {
	view, _ := p.onBoard()
	p.wait(time.Second)
	view.Camera.ZoomAt(view.Camera.At(view.Camera.Centre()), points/view.Camera.Zoom())
	if p.wait(2 * time.Second); math.Abs(view.Camera.Zoom()-points) > 1e-3 {
		p.t.Fatalf("a tile is %v points, want %v", view.Camera.Zoom(), points)
	}
}

func TestEveryStateHasAShapeOfItsOwn(t *testing.T) {
	const least = 0.1
	for _, tile := range []float64{18, 8} { // points: with icons, and with specks
		p := playing(t, specimenBoard())
		p.frameTime, p.screen.Calm = time.Second/5, true
		p.zoomTo(tile)
		p.shootEverySight(fmt.Sprint("states-", tile))
		picture := p.picture()
		for _, things := range []struct {
			name     string
			rows     []int
			from, to int32
		}{{"cables", []int{0, 1, 2, 3, 4}, 2, 5}, {"wires", []int{0, 1, 2, 3}, 29, 31}, {"PCs", []int{0, 4}, 15, 15}, {"switches", []int{0, 2}, 38, 38}} {
			closest := math.Inf(1)
			for _, sight := range look.Sights {
				for i, a := range things.rows {
					for _, b := range things.rows[:i] {
						apart := unlikeness(p.swatch(picture, sight, a, things.from, things.to), p.swatch(picture, sight, b, things.from, things.to))
						if closest = min(closest, apart); apart < least {
							t.Errorf("at %v points with %s sight, the %s of rows %d and %d differ by %.2f", tile, sight.Name, things.name, b, a, apart)
						}
					}
				}
			}
			t.Logf("at %v points, the closest two %s differ by %.2f", tile, things.name, closest)
		}
	}
}

func TestTroubleIsMarkedFromAfar(t *testing.T) {
	p := playing(t, specimenBoard())
	p.frameTime = time.Second / 5
	p.zoomTo(4)
	p.shootEverySight("states-4")
	picture := p.picture()
	for _, sight := range look.Sights {
		marks := func(row int) (pixels int) {
			for _, marked := range p.swatch(picture, sight, row, 0, 16) {
				if marked {
					pixels++
				}
			}
			return pixels
		}
		if easy, over := marks(0), marks(3); over < easy+20 {
			t.Errorf("with %s sight, an easy cable marks %d pixels and one that is over %d", sight.Name, easy, over)
		}
	}
}

// wantLegible returns the least contrast of the text on the screen. As in WCAG, a disabled button's need not meet it.
func (p *player) wantLegible(where string) (least float64) {
	p.t.Helper()
	least = math.Inf(1)
	for _, w := range raster.Read(p.frame.Runs(), p.screen.Pixels) {
		if disabled := w.Ink == look.Faint || w.Ink == look.Faint.Fade(0.7); disabled {
			continue
		}
		if least = min(least, w.Contrast); w.Contrast < look.Legible {
			p.t.Errorf("on %s, %q at %.0f has a contrast of %.2f", where, w.Text, w.At, w.Contrast)
		}
	}
	return least
}

func TestAllTextIsLegibleWhereItIsPainted(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, store.Memory{})
	p.frameTime = time.Second / 2
	screens, least := 0, math.Inf(1)
	check := func(where string) {
		p.wait(2 * time.Second)
		screens, least = screens+1, min(least, p.wantLegible(where))
	}
	for name, show := range everyMenu(p) {
		show()
		check(name)
	}
	for index, level := range assets.Campaign() {
		p.levels.playCampaign(index)
		view, log := p.onBoard()
		check(level.Key)
		for log.Submit(sim.Batch{sim.Start{}}); log.World().Tick() < 2*sim.TicksPerHour && !log.World().Phase().Over(); {
			log.Step()
		}
		for _, cable := range log.World().Cables()[:min(len(log.World().Cables()), 1)] {
			view.Visit(log.World(), plan.Cable(cable.Ends))
		}
		check(level.Key + " running")
		p.shootEverySight(level.Key)
	}
	p.breakRoom.showMines()
	check("the mines lobby")
	p.enterBoard(40, 16, 16)
	check("flat mines")
	p.enterBoard(12, 5, 5, 3, 3)
	check("mines")
	p.shootEverySight("mines")
	p.breakRoom.tournaments.showHoldem()
	check("the card room")
	p.sitDown(cardroom.QuickGame("Quick"), 1)
	p.waitFor("holdem/call")
	check("a hand")
	for range 3 {
		p.press("holdem/call")
		p.waitFor("holdem/call")
	}
	check("a later street")
	p.shootEverySight("holdem")
	t.Logf("the least contrast on %d screens is %.2f", screens, least)
}
