package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/store"
	"busbar/sim"
)

// letters is all the text on the screen, with no spaces.
func (p *player) letters() string {
	p.wait(time.Second)
	var all strings.Builder
	for _, run := range p.frame.Runs() {
		for _, shape := range run.Shapes {
			if shape.Letter != 0 {
				all.WriteRune(shape.Letter)
			}
		}
	}
	return all.String()
}

func (p *player) wantToRead(wanted bool, texts ...string) {
	p.t.Helper()
	letters := p.letters()
	for _, text := range texts {
		if strings.Contains(letters, strings.ReplaceAll(text, " ", "")) != wanted {
			p.t.Errorf("whether the screen says %q should be %v: %s", text, wanted, letters)
		}
	}
}

// ringed reports whether a prompt's ring is round something.
func (p *player) ringed(target aim) bool {
	p.wait(time.Second)
	at, _ := target.find()
	for _, run := range p.frame.Runs() {
		for _, shape := range run.Shapes {
			if shape.Colour == look.Ink && shape.Stroke == 2 && shape.Radius == 14 && geom.Around(at, 4, 4).Holds(shape.Centre) {
				return true
			}
		}
	}
	return false
}

func TestTheFirstLevelsPromptsFollowTheBoard(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.levels.playCampaign(0)
	hub := xy(18, 6)
	p.connect(sim.Thin, xy(6, 2), xy(6, 6))
	p.build(sim.Hub, hub.X, hub.Y)
	for _, to := range []sim.Tile{xy(17, 3), xy(21, 6), xy(17, 9)} {
		p.connect(sim.Thin, hub, to)
	}
	if p.wantToRead(true, "from the hub to the globe"); !p.ringed(p.tile(hub.X, hub.Y)) {
		t.Error("the hub is not ringed")
	}
	p.connect(sim.Thin, hub, xy(6, 6))
	p.wantToRead(true, "All six are online")
	p.key("Ctrl+Z")
	p.wantToRead(false, "All six are online")
	p.wantToRead(true, "from the hub to the globe")
}

func TestAPromptForCablesDoesNotExplainThePartInHand(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.levels.playCampaign(1)
	p.build(sim.Switch, 23, 6)
	p.wantToRead(false, "two ports. Click to place it")
	if p.wantToRead(true, "Cable those four", "Pick Cable for this"); !p.ringed(p.widget("tool/thin")) {
		t.Error("the cable's button is not ringed")
	}
	p.press("tool/thin")
	p.wantToRead(true, "Drag from one part to the other")
}

func TestOnlyTheHostIsPointedAtStart(t *testing.T) {
	y := newParty(t)
	ada := y.page(store.Memory{}, "")
	ada.coop.hostSite(open(assets.Campaign()[levelNamed("dominoes")]), false, nil)
	ada.answer("name", "Ada")
	y.awaitWidget(ada, "invitation/copy")
	ada.key("Escape")
	bo := y.page(store.Memory{}, ada.coop.visit.venue.Fragment(""))
	bo.answer("name", "Bo")
	y.awaitWidget(bo, "prompt/0")
	ada.wantToRead(false, "Only the host starts")
	bo.wantToRead(true, "Only the host starts")
	if host, guest := ada.ringed(ada.widget("run")), bo.ringed(bo.widget("run")); !host || guest {
		t.Errorf("Start is ringed for the host: %v, and for the guest: %v", host, guest)
	}
}

func TestAClosedPromptStaysAwayUntilTheNextIsDue(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.levels.playCampaign(0)
	p.press("prompt/0")
	if p.wait(time.Second); p.anyPrompt() {
		t.Error("a prompt shows")
	}
	p.connect(sim.Thin, xy(6, 2), xy(6, 6))
	p.wantToRead(true, "Pick Hub")
}

func TestAWarningLeavesTheOverloadedCablesInView(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.levels.playCampaign(levelNamed("dominoes"))
	overloaded := func() (cables []sim.Cable) {
		return slices.DeleteFunc(p.world().Cables(), func(cable sim.Cable) bool {
			status, _ := p.world().CableStatus(cable.Ends)
			return status.Stress <= sim.Whole
		})
	}
	p.stepUntil(func(*sim.World) bool { return len(overloaded()) > 0 })
	p.wantToRead(true, "After a cut, a standby")
	view, _ := p.onBoard()
	for _, cable := range overloaded() {
		from, to := p.world().Span(cable.Ends)
		if _, _, hidden := view.Covered.Crossing(view.Camera.At(from), view.Camera.At(to)); hidden {
			t.Errorf("the prompt lies over the cable from %v to %v", from, to)
		}
	}
}

func (p *player) anyPrompt() bool {
	_, shown := p.sees("prompt/")
	return shown
}
