package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// A tablet may have a keyboard and a trackpad too, and then the game's own field takes the text.
func TestLeavingAFieldKeepsItsTextWhereThePointerIsCoarse(t *testing.T) {
	steps, address := rehearse(t, "TestALevelIsNamedAndShared"), serve(t, plainHost(t))
	b := startBrowser(t)
	b.drawCoarsely(width, height)
	check(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(b.page))
	v := visitor{b, t, steps}
	v.load(address)
	v.do("")

	compose := func(text string) { check(t, proto.InputImeSetComposition{Text: text}.Call(b.page)) }
	click := func() { v.do("click elsewhere") }
	tap := func() { repeat(&finger{tab: b}, stretch(steps, "click elsewhere")) }
	for _, way := range []struct {
		name  string
		enter func(string)
		leave func()
	}{
		{"typed, then Tab", b.write, func() { b.key("Tab") }},
		{"typed, then a click", b.write, click},
		{"typed, then a tap", b.write, tap},
		{"composed, then a click", compose, click},
		{"composed, then a tap", compose, tap},
	} {
		v.do("enter the field")
		way.enter(way.name)
		takeIn(b)
		way.leave()
		takeIn(b)
		if v.do("share"); sharedLevel(t, v.clipboard()).Terms().Name != way.name {
			t.Errorf("%s: the name is %q", way.name, sharedLevel(t, v.clipboard()).Terms().Name)
		}
	}
}
