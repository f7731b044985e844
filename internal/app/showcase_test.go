package app

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/sim"
)

func (p *player) partNamed(name string) sim.Part {
	parts := p.world().Parts()
	return parts[slices.IndexFunc(parts, func(part sim.Part) bool { return part.Name == name })]
}

// wantInService counts the devices that are, and checks which prompt is up.
func (p *player) wantInService(moment string, devices int64, prompt int) {
	p.t.Helper()
	p.wait(time.Second)
	p.shoot(fmt.Sprintf("showcase-%d-%s-%s", p.screen.Pixels.X, p.profile.Settings.Language, moment))
	if id, _ := p.sees("prompt/"); p.world().InService() != devices || id != fmt.Sprint("prompt/", prompt) {
		p.t.Errorf("at the %s, %d devices are in service under %q, want %d under prompt %d", moment, p.world().InService(), id, devices, prompt)
	}
}

// wantAnnounced selects a cable first, so that the text cannot be that of the site check.
func (p *player) wantAnnounced(text string) {
	p.t.Helper()
	p.selectOnly(plan.Cable(sim.Ends{0, 1}))
	p.wait(time.Second / 2)
	p.wantToRead(true, text)
	p.selectOnly(plan.Target{})
}

// runUntil runs the shift to a tick, or a little past it, and pauses.
func (p *player) runUntil(tick int64) {
	for p.key("Space"); p.world().Tick() < tick && !p.world().Phase().Over(); {
		p.show(input.Snapshot{})
	}
	p.key("Space")
}

func TestTheShowcaseHasItsThreeMoments(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.frameTime = time.Second / 10
	p.press("menu.showcase")
	solution, events := p.world().Terms().Solution, p.world().Terms().Events
	storms := func(name string) bool { return p.world().PartStatus(p.partNamed(name).ID).Storms }

	if p.wantInService("storm", 0, 0); !storms("Core switch") {
		t.Error("the loop's storm does not reach the core")
	}
	club := p.partNamed("Club switch").At
	p.click(p.tile(club.X, club.Y))
	p.wantToRead(true, "Club switch is in a broadcast storm", "Bench B – Bench C closes a loop")
	p.shoot("showcase-club")
	p.press("fix/Split a domain")
	if p.wantInService("split", 4, 1); storms("Core switch") || !storms("Bench A") {
		t.Error("the split does not keep the storm to the club")
	}
	p.solve(solution[1:4])
	p.wantInService("second point", 15, 4)
	p.solve(solution[4:])
	p.key("Escape")
	p.wantInService("start", 17, 5)

	p.runUntil(10)
	p.wantAnnounced("2 devices are in a storm")
	p.runUntil(events[0].Tick + 10)
	p.wantInService("cut", 15, 6)
	if head := p.world().PartStatus(p.partNamed("Head teacher").ID); head.Missing != sim.ServicesOf(sim.Outside) {
		t.Errorf("after the cut the head teacher lacks %v, and should lack only the outside line", head.Missing)
	}

	first := p.partNamed("Library Wi-Fi").ID
	second, _ := p.world().PartAt(xy(20, 12))
	if len(p.world().LaptopsOf(first)) != 3 {
		t.Errorf("the first point has the laptops %v, want 3", p.world().LaptopsOf(first))
	}
	p.runUntil(events[1].Tick + 10)
	if p.wantInService("failure", 15, 7); len(p.world().LaptopsOf(second.ID)) != 5 {
		t.Errorf("the second point has the laptops %v, want all 5", p.world().LaptopsOf(second.ID))
	}
	p.wantAnnounced("Library Wi-Fi failed, and 3 laptops moved to another point")
}

func TestTheShowcaseFitsInEveryLanguage(t *testing.T) {
	for _, points := range []image.Point{{360, 640}, {1280, 720}} {
		for _, language := range []string{"en", "ja"} {
			p := newPlayer(t, store.Memory{})
			p.frameTime, p.screen.Pixels, p.profile.Settings.Language = time.Second/4, points, language
			p.scrollAndPress("menu.showcase")
			p.wantInService("opening", 0, 0)
			p.wantAllToFit(language)
			view, _ := p.onBoard()
			view.Selection.Set(plan.Part(p.partNamed("Reception").ID))
			p.wantAllToFit(language + ", with a storm's fixes")
			p.shoot(fmt.Sprintf("showcase-%d-%s-why", points.X, language))
		}
	}
}

func TestShowcaseIsWonByPointer(t *testing.T) { winShowcase(t, false) }

func TestShowcaseIsWonOnTheDesktop(t *testing.T) { winShowcase(t, true) }

func winShowcase(t *testing.T, canQuit bool) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.CanQuit, p.frameTime = canQuit, time.Second/20
	p.showTitle()
	p.press("menu.showcase")
	p.solve(p.world().Terms().Solution)
	p.press("run")
	p.note(step{Mark: "faster"})
	p.press("speed/16")
	record(t, p.steps)
	for p.world().Phase() == sim.Running {
		p.key("Period")
	}
	p.wait(time.Second)
	stored := profile.Open(saves)
	if stars := p.world().Stars().Count(); stars != 3 || len(stored.Games(profile.Custom)) != 1 || len(stored.Games(profile.Campaign)) > 0 {
		t.Errorf("it earns %d stars, and is stored as %v", stars, stored.Games(profile.Custom))
	}
	for _, level := range append(assets.Campaign(), assets.School()) {
		if stored.Stars(level.Key) > 0 {
			t.Errorf("it has given %s a star", level.Key)
		}
	}
}
