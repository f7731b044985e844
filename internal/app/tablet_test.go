package app

import (
	"testing"

	"busbar/internal/store"
	"busbar/sim"
)

// e2e repeats these steps where the pointer is coarse, with its own ways of typing and of leaving the field.
func TestALevelIsNamedAndShared(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.press("menu.editor", "editor.new", "editor.from-nothing")
	p.build(sim.Wan, labWan.X, labWan.Y)
	p.build(sim.PC, labPC.X, labPC.Y)
	p.press("tab/site")
	p.note(step{Mark: "enter the field"})
	p.press("field/name")
	p.note(step{Mark: "type"})
	p.write("lab")
	p.note(step{Mark: "click elsewhere"})
	p.press("tab/site")
	p.note(step{Mark: "share"})
	p.press("share", "share/copy", "done")
	if record(t, p.steps); p.world().Terms().Name != "lab" || p.copied == "" {
		t.Errorf("the level %q has the link %q", p.world().Terms().Name, p.copied)
	}
}
