package app

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/history"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

// figures is the pills on the board that hold a percentage, in points.
func (p *player) figures() (pills []geom.Rect) {
	p.wait(2 * time.Second)
	floor, _ := p.frame.Find("board")
	perPixel := p.pointsToAPixel()
	for _, run := range p.frame.Runs() {
		var pill geom.Rect
		for _, shape := range run.Shapes {
			box := geom.Around(shape.Centre.Mul(perPixel), 2*shape.Half.X*perPixel, 2*shape.Half.Y*perPixel)
			switch {
			case shape.Colour == look.Night && shape.Source.Empty() && math.Abs(shape.Radius-shape.Half.Y) < 1 && box.W > box.H:
				pill = box
			case shape.Letter == '%' && pill.Holds(box.Centre()) && floor.Holds(box.Centre()):
				pills = append(pills, pill)
			}
		}
	}
	return pills
}

func (p *player) wantFiguresApart(where string) (shown int) {
	p.t.Helper()
	pills := p.figures()
	p.shoot("figures-" + where)
	for i, pill := range pills {
		for _, other := range pills[:i] {
			if pill.Overlaps(other) {
				p.t.Errorf("on %s, the figure at %.0f hides the one at %.0f", where, pill, other)
				return len(pills)
			}
		}
	}
	return len(pills)
}

// planned opens a level with a figure on every cable, and its solution built.
func planned(t *testing.T, on string, level int) *player {
	t.Helper()
	p := newPlayer(t, store.Memory{})
	p.use(displays[on], "en")
	p.profile.Settings.AllFigures = true
	p.levels.playCampaign(level)
	_, log := p.onBoard()
	for _, entry := range must(history.ParseScript("solution", []byte(strings.Join(p.world().Terms().Solution, "\n")))).Entries {
		if entry.Tick == 0 && entry.Batch[0] != (sim.Start{}) {
			must(0, log.Record(entry).Err)
		}
	}
	p.shutSheet()
	return p
}

func workingCables(world *sim.World) (cables []sim.Cable) {
	for _, cable := range world.Cables() {
		if status, _ := world.CableStatus(cable.Ends); status.Working {
			cables = append(cables, cable)
		}
	}
	return cables
}

func TestNoFigureHidesAnother(t *testing.T) {
	for index, level := range assets.Campaign() {
		for _, on := range []string{"laptop", "upright"} {
			p := planned(t, on, index)
			shown, cables := p.wantFiguresApart(on+"-"+level.Key), len(workingCables(p.world()))
			// A prompt may cover a few, and a laptop has no room for them all on a crowded site.
			const crowded = 50
			if on == "laptop" && shown < min(cables*9/10, crowded) {
				t.Errorf("%s has %d figures for %d cables", level.Key, shown, cables)
			}
		}
	}
}

func TestAForecastHidesNoOtherFigure(t *testing.T) {
	p := planned(t, "laptop", levelNamed("morning-edition"))
	p.hold(board.Tool{Use: board.Remove})
	for _, part := range p.world().Parts() {
		if part.Kind == sim.Switch && !part.Locked {
			p.hover(p.tile(part.At.X, part.At.Y))
			p.wantToRead(true, "→")
			p.wantFiguresApart("forecast")
			return
		}
	}
	t.Fatal("there is no switch")
}

func TestASelectedCableHasItsFigureInAnyCrowd(t *testing.T) {
	p := planned(t, "upright", levelNamed("county-hospital"))
	cables := workingCables(p.world())
	if shown := len(p.figures()); shown >= len(cables) {
		t.Fatalf("there is room for %d figures, so this is no crowd", shown)
	}
	view, _ := p.onBoard()
	for _, cable := range cables {
		view.Selection.Set(plan.Cable(cable.Ends))
		from, to := p.world().Span(cable.Ends)
		p.wantFiguresApart("selected")
		onCable := func(at geom.Vec) bool { return at.DistanceTo(view.Camera.At(from), view.Camera.At(to)) < 1 }
		if !slices.ContainsFunc(p.figureFeet(), onCable) {
			t.Errorf("the cable from %v to %v has no figure", from, to)
		}
	}
}

// figureFeet is the middle of each figure, and each dot that ties one to its cable.
func (p *player) figureFeet() (feet []geom.Vec) {
	for _, pill := range p.figures() {
		feet = append(feet, pill.Centre())
	}
	for _, run := range p.frame.Runs() {
		for _, shape := range run.Shapes {
			if shape.Colour == look.Soft && shape.Source.Empty() && shape.Half.X == shape.Half.Y {
				feet = append(feet, shape.Centre.Mul(p.pointsToAPixel()))
			}
		}
	}
	return feet
}

func (p *player) pointsToAPixel() float64 { return p.frame.Bounds().W / float64(p.screen.Pixels.X) }

func TestRatingsOfAdjacentSourcesKeepApart(t *testing.T) {
	p := playing(t, `{"format": 1, "size": [36, 20], "systems": ["power"], "hours": 4, "parts": [
		{"id": 0, "kind": "generator", "at": [8, 8], "output": 1100}, {"id": 1, "kind": "solar", "at": [9, 8], "output": 1200},
		{"id": 2, "kind": "mains", "at": [10, 8], "output": 1300}]}`)
	p.wait(time.Second)
	p.wantWritten("ratings", "1,100 kW", "1,200 kW", "1,300 kW")
	var slips []geom.Rect
	for _, run := range p.frame.Runs() {
		for _, shape := range run.Shapes {
			if slip := geom.Around(shape.Centre, 2*shape.Half.X, 2*shape.Half.Y); shape.Colour == look.Night.Fade(0.9) {
				if slices.ContainsFunc(slips, slip.Overlaps) {
					t.Errorf("the rating at %.0f hides another", slip)
				}
				slips = append(slips, slip)
			}
		}
	}
	if len(slips) != 3 {
		t.Errorf("there are %d ratings", len(slips))
	}
}
