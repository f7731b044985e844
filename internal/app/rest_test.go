package app

import (
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/store"
)

// A window can rest only while frames are all alike.
func TestScreensComeToRestWhenLeftAlone(t *testing.T) {
	for name, reach := range map[string]func(*player){
		"the title":      func(*player) {},
		"the levels":     func(p *player) { p.key("Enter") },
		"planning":       func(p *player) { p.key("Enter", "Enter") },
		"a paused shift": func(p *player) { p.key("Enter", "Enter", "Space"); p.wait(time.Second); p.key("Space") },
		"the pause menu": func(p *player) { p.key("Enter", "Enter", "Space"); p.wait(time.Second); p.key("Escape") },
		"the editor":     func(p *player) { p.EditNothing() },
		"a caret":        func(p *player) { p.links.askForLink() },
		"settings":       func(p *player) { p.menus.openSettings() },
		"co-op":          func(p *player) { p.coop.showCoop() },
		"the break room": func(p *player) { p.breakRoom.showBreakRoom() },
		"mines":          func(p *player) { p.breakRoom.showBreakRoom(); p.key("Enter") },
		"a minefield":    func(p *player) { p.breakRoom.showBreakRoom(); p.key("Enter", "Enter") },
	} {
		p := newPlayer(t, store.Memory{})
		p.frameTime = time.Second / 10
		reach(p)
		p.wait(6 * time.Second)
		var still paint.Still
		for frame := range 20 {
			p.show(input.Snapshot{})
			runs := p.frame.Runs()
			if moved := still.Retake(runs) || p.frame.Awake; moved && frame > 0 {
				t.Errorf("%s (%T) is still moving after six seconds", name, p.Screen())
				break
			}
			for _, run := range runs {
				run.Picture.Changes()
			}
		}
	}
}
