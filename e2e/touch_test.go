package e2e

import (
	"image"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/profile"
)

// startPhone opens the game at 360×640, upright, with a touch screen.
func startPhone(t *testing.T) *tab {
	t.Helper()
	address, b := serve(t, plainHost(t)), startBrowser(t)
	check(t, b.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: 360, Height: 640, DeviceScaleFactor: 1.5, Mobile: true}))
	check(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(2)}.Call(b.page))
	b.open(address)
	b.awaitGame()
	b.pass(10)
	return b
}

func (b *tab) pass(frames int) {
	for range frames {
		b.awaitFrame()
	}
}

func (b *tab) touch(kind proto.InputDispatchTouchEventType, fingers ...image.Point) {
	points := []*proto.InputTouchPoint{}
	for i, at := range fingers {
		points = append(points, &proto.InputTouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(i))})
	}
	check(b.t, proto.InputDispatchTouchEvent{Type: kind, TouchPoints: points}.Call(b.page))
}

func (b *tab) tap(at image.Point) {
	b.touch("touchStart", at)
	b.touch("touchEnd")
	b.pass(20)
}

func TestOnlyATapPressesOnAPhone(t *testing.T) {
	b, settings, mute := startPhone(t), image.Pt(260, 546), image.Pt(310, 260)
	muted := func() bool { return profile.Open(b.stored()).Settings.Muted }
	b.tap(settings)

	b.touch("touchStart", mute)
	b.pass(2)
	b.touch("touchCancel")
	b.pass(3)
	b.touch("touchStart", mute)
	b.pass(2)
	b.touch("touchStart", mute, image.Pt(100, 260))
	b.touch("touchEnd")
	if b.pass(5); muted() {
		t.Error("a cancelled touch or a pinch pressed the switch")
	}
	if b.tap(mute); !muted() {
		t.Error("a tap did not press the switch")
	}
}

func TestATapOnAFieldBringsAPhonesKeyboard(t *testing.T) {
	b, endless, seed, start := startPhone(t), image.Pt(100, 390), image.Pt(150, 278), image.Pt(50, 550)
	b.tap(endless)
	b.call(`() => addEventListener("touchend", () => { window.focusedInEvent = document.activeElement.tagName })`)
	if b.tap(seed); b.call(`() => window.focusedInEvent`).Str() != "INPUT" {
		t.Fatal("no text box had the focus by the end of the touch's event")
	}
	if keypad := b.call(`() => document.activeElement.inputMode`).Str(); keypad != "numeric" {
		t.Errorf("a seed asks for the keypad %q", keypad)
	}
	b.write("4242")
	b.key("Enter")
	b.pass(20)
	b.tap(start) // a run in which nothing has happened is not saved
	await(t, "the run to start", func() bool {
		b.call(`() => document.dispatchEvent(new Event("visibilitychange"))`) // which saves
		return len(profile.Open(b.stored()).Games(profile.Endless)) == 1
	})
}

func TestBackClosesAScreenAndOnlyThenLeavesThePage(t *testing.T) {
	b, settings := startPhone(t), image.Pt(260, 546)
	onTitle := func() bool { return !b.call(`() => history.state`).Bool() }
	for range 2 {
		b.tap(settings)
		await(t, "an entry for the settings", func() bool { return !onTitle() })
		b.call(`() => history.back()`)
		await(t, "the title's entry", onTitle)
		if b.pass(20); !onTitle() { // had the settings stayed open, the game would have gone forward again
			t.Fatal("Back did not close the settings")
		}
	}
	b.tap(settings)
	await(t, "an entry for the settings", func() bool { return !onTitle() })
	b.key("Escape")
	await(t, "the game to step back", onTitle)

	history, err := proto.PageGetNavigationHistory{}.Call(b.page)
	check(t, err)
	if len(history.Entries) != 3 || history.CurrentIndex != 1 {
		t.Errorf("the title is entry %d of %d, so Back would not leave at once", history.CurrentIndex, len(history.Entries))
	}
}

func TestBrowserKeepsItsShortcuts(t *testing.T) {
	b := startPhone(t)
	b.tap(image.Pt(180, 20))
	b.call(`() => { window.events = []; addEventListener("keydown", (e) => events.push(e), true) }`)
	for _, key := range []input.Key{input.KeyL, input.KeyZ, input.Minus} {
		check(t, b.page.KeyActions().Press(input.ControlLeft).Type(key).Do())
	}
	b.key("Tab")
	var taken []string
	for _, code := range b.call(`() => events.filter((e) => e.defaultPrevented && e.key != "Control").map((e) => e.code)`).Arr() {
		taken = append(taken, code.Str())
	}
	if want := []string{"KeyZ", "Tab"}; !slices.Equal(taken, want) {
		t.Errorf("the game took %q from the browser, want %q", taken, want)
	}
}
