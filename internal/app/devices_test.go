package app

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/kit/raster"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/scenes/menu"
)

func everyMenu(p *player) map[string]func() {
	over := func(open func(), widgets ...string) func() {
		return func() {
			p.showTitle()
			open()
			p.press(widgets...)
		}
	}
	keys := func(page int) func() {
		return func() {
			over(p.menus.openControls)()
			p.wait(p.frameTime) // the first frame is laid out at the scale of the screen before
			id := "menu.controls/page/" + p.words.Say("controls."+input.Screens[page].Name)
			if _, tabs := p.sees(id); !tabs {
				p.press("menu.controls/page")
				id = fmt.Sprint("menu.controls/page/", page+1)
			}
			p.press(id)
		}
	}
	return map[string]func(){
		"title": p.showTitle, "levels": p.levels.showLevels, "endless": p.runs.showEndless, "editor": p.drafts.showMyLevels, "break-room": p.breakRoom.showBreakRoom,
		"settings": over(p.menus.openSettings), "gestures": over(p.menus.openControls), "link": over(p.links.askForLink), "guide": over(p.levels.showLevels, "guide"),
		"site-keys": keys(0), "mines-keys": keys(1), "holdem-keys": keys(2),
		"sandboxes": func() {
			over(p.sandboxes.showSandboxes, "sandbox.starter")()
			p.Save()
			p.sandboxes.showSandboxes()
		},
		"ending": func() { p.Show(menu.NewEnding(open(assets.Showcase()), 60, 75, p.showTitle)) },
		"share": over(func() {
			p.Push(&menu.Share{
				Heading: "share.open-link", Text: "share.too-large", Code: func(bool, *work.Meter) string { return "code" }, HasSolution: true,
				SetBase: func(string) {}, SaveFile: func(bool) {},
			})
		}),
	}
}

func TestEveryMenuSuitsAFinger(t *testing.T) {
	t.Parallel()
	for _, points := range []image.Point{{360, 640}, {640, 360}, {1024, 768}} {
		for _, language := range []string{"en", "ja"} {
			p := newPlayer(t, store.Memory{})
			p.device, p.frameTime, p.profile.Settings.Language = input.Finger, time.Second/5, language
			p.screen.Pixels, p.screen.Density = points.Mul(3).Div(2), 1.5
			for name, show := range everyMenu(p) {
				where := fmt.Sprintf("%s-%d-%s", name, points.X, language)
				show()
				p.wantToSuit(where)
				p.shoot(where)
			}
		}
	}
}

func TestAPadAloneGoesFromTheTitleToALevel(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.device = input.Pad
	p.wait(time.Second / 10)
	p.key("PadDown", "PadA")
	if _, ok := p.Screen().(*menu.Endless); !ok {
		t.Fatalf("down and A led to a %T", p.Screen())
	}
	if p.key("PadB"); p.frame.Focused() != "menu.endless" {
		t.Errorf("the focus came back to %q", p.frame.Focused())
	}
	p.key("PadUp", "PadA", "PadRight", "PadA")
	if got, want := p.world().Terms().Name, open(assets.Campaign()[1]).Terms().Name; got != want {
		t.Errorf("the level is %q, want %q", got, want)
	}
}

func TestKeysAreReboundByKeyboardAlone(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.device = input.Keyboard
	p.wait(time.Second / 10)
	for _, id := range []string{"menu.controls", "menu.controls/page/The site", "controls/key/repair"} {
		p.reach(id)
		p.key("Enter")
	}
	p.key("Space")
	p.wait(p.frameTime)
	if got := profile.Open(saves).Settings.Keys; got != "repair=Space" {
		t.Errorf("the stored keys are %q", got)
	}
	if other, _ := p.frame.Input.Clash(input.Repair); other != input.RunOrPause || p.frame.Focused() != "controls/key/repair" {
		t.Errorf("it clashes with %q, and the focus is on %q", other, p.frame.Focused())
	}
	p.reach("controls/reset")
	if p.key("Enter"); profile.Open(saves).Settings.Keys != "" {
		t.Error("the keys were not reset")
	}
}

func TestReducedMotionFollowsTheSystemUnlessItIsSet(t *testing.T) {
	for choice, want := range map[string][2]bool{"System": {false, true}, "On": {true, true}, "Off": {false, false}} {
		p := newPlayer(t, store.Memory{})
		p.press("menu.settings", "settings/motion/"+choice)
		for i, system := range []bool{false, true} {
			p.screen.Calm = system
			if p.wait(p.frameTime); p.frame.Calm != want[i] {
				t.Errorf("set to %s, with the system's %v, it is %v", choice, system, p.frame.Calm)
			}
		}
	}
}

func TestControlsSumsUpTheKeysOfEveryPastime(t *testing.T) {
	for screen, key := range map[string]string{"mines": "mines.keys.step", "holdem": "holdem.keys.presets"} {
		p := newPlayer(t, store.Memory{})
		p.frameTime = time.Second / 5
		p.press("menu.controls", "menu.controls/page/"+p.words.Say("controls."+screen))
		p.key("PageDown", "PageDown", "PageDown")
		p.wait(time.Second)
		p.shoot("summary-" + screen)
		letters := strings.ReplaceAll(p.words.Say(key), " ", "")
		if !slices.ContainsFunc(raster.Read(p.frame.Runs(), p.screen.Pixels), func(w raster.Writing) bool { return w.Text == letters }) {
			t.Errorf("the page for %s does not say %q", screen, p.words.Say(key))
		}
	}
}
