package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// estate has a switchyard that feeds two halls round a ring, a shed that is over its rating, and an office on the mains, an island by itself.
const estate = `{"format": 1, "size": [40, 22], "systems": ["lan", "power"], "start": "15:00", "hours": 8, "grid_rating": 900, "goals": [{"bill": 400}],
	"rooms": [{"name": "Foundry", "from": [29, 7], "to": [38, 13]}],
	"parts": [
	{"id": 0, "kind": "busbar", "at": [4, 10], "name": "Plant"}, {"id": 1, "kind": "busbar", "at": [12, 3], "name": "North"},
	{"id": 2, "kind": "busbar", "at": [22, 16], "name": "South"}, {"id": 3, "kind": "busbar", "at": [31, 10]},
	{"id": 4, "kind": "generator", "at": [2, 9]}, {"id": 5, "kind": "generator", "at": [2, 11]}, {"id": 6, "kind": "mains", "at": [4, 12]},
	{"id": 7, "kind": "pole", "at": [34, 10]}, {"id": 8, "kind": "machine", "at": [36, 9], "draw": 850}, {"id": 9, "kind": "switch", "at": [36, 12]},
	{"id": 10, "kind": "wan", "at": [37, 18]}, {"id": 11, "kind": "pole", "at": [25, 18]}, {"id": 12, "kind": "machine", "at": [27, 19], "draw": 1100},
	{"id": 13, "kind": "mains", "at": [31, 2], "output": 300}, {"id": 14, "kind": "pole", "at": [34, 2]}, {"id": 15, "kind": "pc", "at": [36, 3]},
	{"id": 16, "kind": "busbar", "at": [27, 2], "name": "Gate"}],
	"cables": [{"ends": [0, 1], "kind": "heavy"}, {"ends": [1, 3], "reactance": 40}, {"ends": [0, 2], "capacity": 1500}, {"ends": [2, 3], "capacity": 450},
	{"ends": [9, 10]}, {"ends": [8, 9]}, {"ends": [9, 12]}, {"ends": [9, 15]}]}`

var plant, north, south, east, gate = sim.Tile{X: 4, Y: 10}, sim.Tile{X: 12, Y: 3}, sim.Tile{X: 22, Y: 16}, sim.Tile{X: 31, Y: 10}, sim.Tile{X: 27, Y: 2}

func onTheEstate(t *testing.T, changes ...string) *player {
	p := playing(t, strings.NewReplacer(changes...).Replace(estate))
	p.frameTime = time.Second / 10
	p.wait(time.Second)
	return p
}

func (p *player) at(tile sim.Tile) aim { return p.tile(tile.X, tile.Y) }

func (p *player) wantCable(a, b sim.ID, want sim.CableKind) {
	p.t.Helper()
	p.wait(time.Second / 2)
	if cable, ok := p.world().Cable(sim.EndsOf(a, b)); !ok || cable.Kind != want || cable.Down {
		p.t.Errorf("with device %v, parts %d and %d have %+v (%v), want a %v that is up", p.device, a, b, cable, ok, want)
	}
}

func laying(kind sim.CableKind) board.Tool { return board.Tool{Use: board.Lay, Cable: kind} }

func TestADragLaysTheCableThatItsEndsTake(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Finger} {
		p := onTheEstate(t, `, {"ends": [9, 15]}`, "", `"kind": "heavy"`, `"kind": "heavy", "down": true`)
		p.device = device
		view, log := p.onBoard()
		for _, c := range []struct {
			held        board.Tool
			feeder, lan sim.CableKind
		}{{board.Tool{}, sim.Feeder, sim.Thin}, {laying(sim.Thick), sim.Feeder, sim.Thick}, {laying(sim.Heavy), sim.Heavy, sim.Thin}} {
			view.Hold(c.held)
			p.drag(p.at(north), p.at(gate))
			p.wantCable(1, 16, c.feeder)
			p.drag(p.tile(36, 3), p.tile(36, 12))
			p.wantCable(9, 15, c.lan)
			log.Undo()
			log.Undo()
			p.wait(time.Second / 2)
		}
		view.Hold(laying(sim.Thick))
		p.click(p.between(plant, north))
		p.wantCable(0, 1, sim.Heavy)
		view.Hold(laying(sim.Heavy))
		p.click(p.between(north, east))
		p.wantCable(1, 3, sim.Heavy)
		p.click(p.between(sim.Tile{X: 36, Y: 12}, sim.Tile{X: 37, Y: 18}))
		p.wantCable(9, 10, sim.Thin)
		p.drag(p.at(gate), p.tile(36, 3))
		if p.world().CablesOf(16) != nil {
			t.Error("a busbar was cabled to a PC")
		}
	}
}

func TestBusbarsAreGatheredAndCopiedWithTheirFeeders(t *testing.T) {
	p := onTheEstate(t)
	p.selectOnly(plan.Part(1), plan.Part(3), plan.Part(15))
	p.drag(p.at(north), p.at(gate))
	p.wantCable(1, 16, sim.Feeder)
	p.wantCable(3, 16, sim.Feeder)
	p.selectOnly(plan.Part(0), plan.Part(1))
	p.key("Ctrl+C", "Ctrl+V")
	p.click(p.tile(12, 17))
	p.wantCable(17, 18, sim.Heavy)
}

func TestABusbarIsMovedAndRemovedWithItsFeeders(t *testing.T) {
	p := onTheEstate(t)
	_, log := p.onBoard()
	reactance := func() int64 {
		feeder, _ := p.world().Cable(sim.Ends{0, 1})
		return p.world().Reactance(feeder)
	}
	before := reactance()
	p.selectOnly(plan.Part(1))
	p.drag(p.at(north), p.tile(18, 3))
	if p.wantCable(0, 1, sim.Heavy); reactance() <= before {
		t.Errorf("the longer feeder has a reactance of %d, and had %d", reactance(), before)
	}
	p.selectOnly(plan.Part(1))
	p.key("Delete")
	if p.wait(time.Second / 2); p.world().FeederCount() != 2 {
		t.Errorf("%d feeders are left", p.world().FeederCount())
	}
	log.Undo()
	p.wantCable(1, 3, sim.Feeder)
}

func TestALayerPicksOnlyItsOwnCables(t *testing.T) {
	p := onTheEstate(t)
	view, _ := p.onBoard()
	for layer, want := range map[render.Layer]bool{render.LANLayer: false, render.PowerLayer: true} {
		view.Layer = layer
		view.Selection.Set(plan.Target{})
		p.click(p.between(plant, north))
		p.wait(time.Second)
		if p.shoot(fmt.Sprint("feeders-layer-", layer)); view.Selection.Has(plan.Cable(sim.Ends{0, 1})) != want {
			t.Errorf("in layer %d, that a click selects a feeder is %v", layer, !want)
		}
	}
}

func TestTheBoardShowsFlowsAndWhatTheRatingDoes(t *testing.T) {
	p := onTheEstate(t)
	p.wantWritten("estate", "SWITCHYARD", "needs 1,100 · rated 900 kW", "OVER RATING", "$2.40")
	p.wantLegible("the estate")
	feeder, _ := p.world().CableStatus(sim.Ends{0, 1})
	p.wantToRead(true, fmt.Sprint((feeder.Load+500)/1000, " kW"))
	p.lookInto(plan.Part(0))
	if halo := look.Violet.Fade(0.45); p.paintedNear(halo, p.tile(36, 9)) == 0 || p.paintedNear(halo, p.tile(36, 3)) > 0 {
		t.Error("a busbar does not light its island, and that alone")
	}
}

func TestAGhostWarnsOfWhatItWouldDoToTheGrid(t *testing.T) {
	p := onTheEstate(t)
	view, _ := p.onBoard()
	view.Hold(laying(sim.Feeder))
	p.click(p.at(north))
	p.hover(p.at(south))
	p.wait(time.Second)
	p.wantWritten("paradox", "carries", "overloads 1 feeder")
	if p.paintedNear(look.Red.Mix(look.White, 0.35), p.between(south, sim.Tile{X: 27, Y: 13})) == 0 {
		t.Error("the feeder that it would overload has no warning sign")
	}
	for _, c := range []struct {
		kind sim.Kind
		x, y int32
		text string
	}{
		{sim.Busbar, 16, 10, "a grid of its own"}, {sim.Busbar, 33, 13, "joins Foundry grid"}, {sim.Busbar, 33, 5, "joins Grid 13"},
		{sim.Busbar, 31, 6, "merges Foundry grid with Grid 13"}, {sim.Busbar, 7, 9, "a switchyard"}, {sim.Pole, 7, 9, "a switchyard"},
	} {
		view.Hold(board.Tool{Use: board.Build, Part: c.kind})
		p.hover(p.tile(c.x, c.y))
		p.wait(time.Second)
		p.wantWritten(fmt.Sprint("ghost-", c.kind, c.x), c.text)
	}
	view.Hold(board.Tool{Use: board.Build, Part: sim.Generator})
	p.hover(p.tile(6, 8))
	p.wait(time.Second)
	p.wantToRead(false, "a switchyard")
}

func TestEachThingOfTheGridHasAPanel(t *testing.T) {
	p := onTheEstate(t)
	for _, panel := range []struct {
		name   string
		target plan.Target
		texts  []string
	}{
		{"feeder", plan.Cable(sim.Ends{1, 3}), []string{"of 1,000 kW", "From North", "To Foundry busbar", "40 Reactance", "The level sets it"}},
		{"switchyard", plan.Part(0), []string{"out to North", "A switchyard", "Out by feeders"}},
		{"capped", plan.Part(11), []string{"In by feeders", "900 kW Its wires are rated at"}},
		{"mains", plan.Part(6), []string{"1,500 of its limit of 1,500 kW", "$0.80 for 4 MJ", "From 17:00"}},
	} {
		p.lookInto(panel.target)
		p.wantWritten("grid-"+panel.name, panel.texts...)
	}
}

func TestACascadeIsNumberedInItsOrder(t *testing.T) {
	p := onTheEstate(t, `"capacity": 1500`, `"capacity": 1000`)
	p.wait(time.Second)
	p.key("Space")
	p.wait(2 * time.Second)
	p.wantWritten("overload", " s")
	p.wait(14 * time.Second)
	p.shoot("feeders-cascade")
	for _, ends := range []sim.Ends{{0, 2}, {2, 3}} {
		if feeder, _ := p.world().Cable(ends); !feeder.Down {
			t.Fatalf("%v has not tripped", ends)
		}
		if p.paintedNear(look.Red, p.between(p.world().Span(ends))) == 0 {
			t.Errorf("%v has no number", ends)
		}
	}
}

// feederSpecimens has a row for each state of a feeder, and then one for a LAN cable.
func feederSpecimens() string {
	var parts, cables []string
	add := func(kind string, x, row int, more string) int {
		parts = append(parts, fmt.Sprintf(`{"id": %d, "kind": %q, "at": [%d, %d]%s}`, len(parts), kind, x, 2+row*specimenPitch, more))
		return len(parts) - 1
	}
	for row, draw := range []int{400, 700, 900, 1200} {
		cables = append(cables, fmt.Sprintf(`{"ends": [%d, %d]}`, add("busbar", 1, row, ""), add("busbar", 15, row, "")))
		add("generator", 0, row, `, "output": 2000`)
		add("pole", 17, row, "")
		add("pc", 18, row, fmt.Sprintf(`, "draw": %d`, draw))
	}
	cables = append(cables, fmt.Sprintf(`{"ends": [%d, %d]}`, add("wan", 1, 4, ""), add("pc", 15, 4, "")))
	add("pole", 17, 4, "")
	add("generator", 18, 4, "")
	return fmt.Sprintf(`{"format": 1, "size": [320, 200], "systems": ["lan", "power"], "parts": [%s], "cables": [%s]}`, strings.Join(parts, ", "), strings.Join(cables, ", "))
}

func TestFeedersDifferInShapeFromCablesAndByStress(t *testing.T) {
	for _, tile := range []float64{18, 8} {
		p := playing(t, feederSpecimens())
		p.frameTime, p.screen.Calm = time.Second/5, true
		p.zoomTo(tile)
		p.shootEverySight(fmt.Sprint("feeder-states-", tile))
		picture := p.picture()
		for _, sight := range look.Sights {
			for a := range 5 {
				for b := range a {
					if apart := unlikeness(p.swatch(picture, sight, a, 2, 5), p.swatch(picture, sight, b, 2, 5)); apart < 0.1 {
						t.Errorf("at %v points with %s sight, rows %d and %d differ by %.2f", tile, sight.Name, b, a, apart)
					}
				}
			}
		}
		p.zoomTo(4)
		p.shoot("feeder-states-4")
	}
}

func TestAFeederIsLaidByKeysAndByAPad(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Pad} {
		p := onTheEstate(t)
		view, _ := p.onBoard()
		view.Hold(laying(sim.Thin))
		p.device = device
		p.act(input.GoLeft)
		for _, end := range []sim.Tile{north, gate} {
			view.PointAt(sim.BoxOf(end, end))
			p.wait(time.Second / 2)
			p.act(input.Confirm)
		}
		p.wantCable(1, 16, sim.Feeder)
	}
}

func TestTransitIsShownOnItsGrid(t *testing.T) {
	p := onTheEstate(t, `"name": "Gate"}`, `"name": "Gate"}, {"id": 17, "kind": "pole", "at": [15, 2]}, {"id": 18, "kind": "busbar", "at": [18, 3]}`,
		`[1, 3], "reactance": 40`, `[18, 3], "reactance": 3`, `"grid_rating": 900`, `"grid_rating": 800`)
	p.lookInto(plan.Cable(sim.Ends{0, 1}))
	p.wantWritten("transit", "transit 1", "pass through Grid 1")
}

func TestTheGridSuitsEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		p := playing(t, estate)
		use(p)
		look(p, "estate")
		for name, target := range map[string]plan.Target{
			"feeder": plan.Cable(sim.Ends{1, 3}), "switchyard": plan.Part(0), "capped": plan.Part(2), "mains": plan.Part(6),
		} {
			p.selectOnly(target)
			p.openSheet()
			look(p, name)
		}
	})
}

func TestALevelWithNoLANOpensOnTheGridsShelf(t *testing.T) {
	p := playing(t, `{"format": 1, "size": [24, 14], "systems": ["power"]}`)
	p.wait(time.Second)
	p.press("tool/busbar")
	p.click(p.tile(3, 3))
	p.click(p.tile(13, 3))
	p.press("tool/heavy")
	p.drag(p.tile(3, 3), p.tile(13, 3))
	p.wantCable(0, 1, sim.Heavy)
}

func TestTheEditorSetsTheFiguresOfTheGrid(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.frameTime = time.Second / 5
	p.drafts.edit(must(levelfile.Parse("level", []byte(estate), nil)))
	p.wait(time.Second)
	p.scrollAndPress("tab/rules")
	p.scrollAndFill("field/grid-rating", "1200")
	p.scrollAndPress("field/mains-prices", "field/mains-price/0/delete", "field/add-mains-price")
	p.scrollAndFill("field/mains-price/2/from", "03:15")
	p.scrollAndFill("field/mains-price/2/price", "0.125")
	p.shoot("editor-mains-prices")
	p.selectOnly(plan.Cable(sim.Ends{0, 1}))
	p.scrollAndFill("field/[0 1]/feeder-capacity", "2500")
	p.scrollAndFill("field/[0 1]/reactance", "1.25")
	p.shoot("editor-feeder")
	p.selectOnly(plan.Part(0), plan.Part(6))
	p.scrollAndFill("field//ports", "12")
	p.scrollAndFill("field//limit", "700")
	p.scrollAndPress("tab/site", "field/lan", "doubt/yes")
	p.wait(time.Second)

	terms := p.world().Terms()
	if want := slices.Concat(sim.UsualMainsRates()[1:], []sim.MainsRate{{From: 195, Price: 125}}); terms.GridRating != 1200 || !slices.Equal(terms.MainsRates, want) {
		t.Errorf("the rating is %d, and the prices %v", terms.GridRating, terms.MainsRates)
	}
	busbar, _ := p.world().Part(0)
	intake, _ := p.world().Part(6)
	if feeder, _ := p.world().Cable(sim.Ends{0, 1}); feeder.Capacity != 2500*sim.Kilowatt || feeder.Reactance != 1250 || busbar.PortCount() != 12 || intake.Rating() != 700 {
		t.Errorf("the feeder is %+v, the busbar %+v and the intake %+v", feeder, busbar, intake)
	}
	if terms.LAN || p.world().FeederCount() != 4 {
		t.Errorf("%d feeders are left once the LAN is off", p.world().FeederCount())
	}
}

func TestAFrameStaysLeanAmongThousandsOfFeeders(t *testing.T) {
	const mostAllocations, mostShapes, frames = 800, 2600, 60
	level := simtest.Country(2000)
	level.Size = sim.Tile{X: 540, Y: 560}
	p := newPlayer(t, store.Memory{})
	p.PlayCustom(must(sim.NewWorld(level)))
	p.selectOnly(plan.Part(4 * 990))
	p.key("Space")
	for _, tile := range []float64{4, 6.5, 16} {
		p.zoomTo(tile)
		p.shoot(fmt.Sprint("country-", tile))
		allocations, shapes := testing.AllocsPerRun(frames, func() { p.show(input.Snapshot{}) }), 0
		for _, run := range p.frame.Runs() {
			shapes += len(run.Shapes)
		}
		t.Logf("at %v points, a frame makes %v allocations and %d shapes", tile, allocations, shapes)
		if !p.running() || allocations > mostAllocations || shapes > mostShapes {
			t.Errorf("at %v points, the shift has stopped or a frame is too heavy", tile)
		}
	}
}

func TestTheMainsAreAnnouncedAndBilled(t *testing.T) {
	p := onTheEstate(t, `"start": "15:00", "hours": 8`, `"start": "16:30", "hours": 1`)
	p.key("Space")
	p.wait(6 * time.Second)
	p.wantWritten("price", "The mains cost $2.40 for 4 MJ until 21:00")
	p.wait(7 * time.Second)
	p.wantWritten("bill", fmt.Sprintf("the mains $%d for", p.world().Ledger().MainsBill()))
}

func TestAPlantThatIsNoSwitchyardSaysSoBeforeItIsLoaded(t *testing.T) {
	p := playing(t, `{"format": 1, "size": [20, 10], "systems": ["power"], "hours": 4, "grid_rating": 600, "parts": [
		{"id": 0, "kind": "mains", "at": [2, 4], "output": 1500}, {"id": 1, "kind": "pole", "at": [5, 4]}, {"id": 2, "kind": "busbar", "at": [8, 4]}]}`)
	p.wait(time.Second)
	p.wantWritten("held-back", "held to 600 kW")
}

func TestALostBillIsPutDownToItsHours(t *testing.T) {
	p := playing(t, `{"format": 1, "size": [20, 10], "systems": ["power"], "start": "16:00", "hours": 4, "goals": [{"bill": 3}], "parts": [
		{"id": 0, "kind": "mains", "at": [2, 4]}, {"id": 1, "kind": "pole", "at": [5, 4]}, {"id": 2, "kind": "machine", "at": [6, 5], "draw": 400}]}`)
	p.frameTime = time.Second / 10
	p.finishShift()
	p.wait(3 * time.Second)
	p.wantWritten("bill-lost", "The bill passed its limit", "About $3 from 17:00", "About $1 from 16:00 to 17:00, at $0.80 for 4 MJ")
}

func TestWhatIfNumbersTheCascadeOfAFeeder(t *testing.T) {
	p := onTheEstate(t)
	p.lookInto(plan.Cable(sim.Ends{0, 2}))
	p.press("fail")
	p.wait(2 * time.Second)
	if p.shoot("feeders-what-if"); p.paintedNear(look.Red, p.between(south, east)) == 0 {
		t.Error("the feeder that would trip next has no number")
	}
}
