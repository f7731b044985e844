package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/sound"
	"busbar/internal/minefield"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
	rules "busbar/sim/mines"
)

// ear keeps the sheets that the game hands to its speaker.
type ear struct {
	t      *testing.T
	sheets []sound.Sheet
}

func (p *player) listen() *ear {
	e := &ear{t: p.t}
	p.Speaker = func(sheet sound.Sheet) { e.sheets = append(e.sheets, sheet) }
	return e
}

func (e *ear) last() sound.Sheet { return e.sheets[len(e.sheets)-1] }

// cues returns, once, what has been played, but for the clicks of widgets.
func (e *ear) cues() (cues []sound.Cue) {
	for _, sheet := range e.sheets {
		for cue := sound.Click + 1; cue <= sound.Hurry; cue++ {
			if sheet.Strength(cue) > 0 {
				cues = append(cues, cue)
			}
		}
	}
	e.sheets = nil
	return cues
}

func (e *ear) want(what string, want ...sound.Cue) {
	e.t.Helper()
	if got := e.cues(); !slices.Equal(got, want) {
		e.t.Errorf("%s plays cues %v, want %v", what, got, want)
	}
}

func TestEachGestureHasOneSound(t *testing.T) {
	p := playing(t, yard)
	e := p.listen()
	p.build(sim.Hub, 8, 6)
	e.want("building", sound.Place)
	p.connect(sim.Thin, sim.Tile{X: 8, Y: 2}, sim.Tile{X: 8, Y: 6})
	e.want("cabling", sound.Cable)
	p.key("Ctrl+Z", "Ctrl+Y")
	e.want("undo and redo", sound.Undo, sound.Redo)
	p.build(sim.Hub, 2, 10)
	e.want("building on a generator", sound.Refuse)
	p.hold(board.Tool{Use: board.Remove})
	p.click(p.tile(8, 6))
	e.want("removing a cabled hub", sound.Remove)
	p.press("shelf/power")
	p.hold(board.Tool{Use: board.Build, Part: sim.Pole})
	p.drag(p.tile(2, 10), p.tile(30, 10))
	e.want("a line of poles", sound.Place)
}

func TestAnOverloadWarnsUntilTheDrop(t *testing.T) {
	p := playing(t, rush)
	p.frameTime = time.Second / 20
	e := p.listen()
	if p.wait(time.Second); e.last().Ambience != (sound.Ambience{}) {
		t.Errorf("planning sounds like %+v", e.last().Ambience)
	}
	p.press("run")
	p.wait(9 * time.Second)
	calm := e.last().Ambience
	p.wait(2 * time.Second)
	early := e.last().Ambience
	p.wait(2500 * time.Millisecond)
	late := e.last().Ambience
	if calm.Load == 0 || early.Load <= calm.Load || calm.Danger != 0 || early.Danger == 0 || early.Danger > 0.4 || late.Danger < 0.8 {
		t.Errorf("the rush goes from %+v to %+v and %+v", calm, early, late)
	}
	if p.wait(time.Second); e.last().Ambience.Danger != 0 {
		t.Error("the warning outlasts the cable")
	}
	e.want("a rush", sound.Start, sound.Notice, sound.Drop)
	p.hover(p.between(sim.Tile{X: 2, Y: 5}, sim.Tile{X: 12, Y: 5}))
	p.key("R")
	e.want("repairing", sound.Repair)
}

func TestAShiftEndsWithOneWinOrLoss(t *testing.T) {
	for level, want := range map[string]sound.Cue{rush: sound.Lose, strings.Replace(rush, `"demand": 100`, `"demand": 10`, 1): sound.Win} {
		p := playing(t, level)
		e := p.listen()
		p.finishShift()
		p.wait(2 * time.Second)
		if e.last().Ambience != (sound.Ambience{}) {
			t.Errorf("the result sounds like %+v", e.last().Ambience)
		}
		if cues := e.cues(); slices.Index(cues, want) != len(cues)-1 {
			t.Errorf("cues %v do not end with the one %v", cues, want)
		}
	}
}

func TestAGridHumsAndSagsOnlyWhileTheClockRuns(t *testing.T) {
	const works = `{"format": 1, "size": [20, 10], "systems": ["power"], "parts": [
		{"id": 0, "kind": "generator", "at": [4, 5], "output": OUTPUT}, {"id": 1, "kind": "pole", "at": [6, 5]}, {"id": 2, "kind": "machine", "at": [7, 5]}]}`
	for output, short := range map[string]bool{"1000": false, "30": true} {
		p := playing(t, strings.Replace(works, "OUTPUT", output, 1))
		e := p.listen()
		p.press("run")
		if p.wait(time.Second); e.last().Ambience.Hum == 0 || (e.last().Ambience.Sag > 0) != short {
			t.Errorf("a generator of %s sounds like %+v", output, e.last().Ambience)
		}
		p.key("Escape")
		if p.wait(time.Second); e.last().Ambience != (sound.Ambience{}) {
			t.Errorf("under the menu it sounds like %+v", e.last().Ambience)
		}
	}
}

func TestAMinefieldSoundsEachMove(t *testing.T) {
	p := inMinesLobby(t, store.Memory{})
	e := p.listen()
	table := p.enterBoard(12, 9, 9)
	closed := func() int {
		for cell := range table.Grid().Cells() {
			if table.Look(cell).Face == minefield.Closed {
				return cell
			}
		}
		return 0
	}
	p.hover(p.cell(closed()))
	e.cues()
	p.key("F", "F")
	e.want("flagging twice", sound.Flag, sound.Unflag)
	for !table.State().Over() {
		before := table.Cleared()
		p.click(p.cell(closed()))
		switch opened := (table.Cleared() - before) * (81 - 12); {
		case table.State() == rules.Lost:
			e.want("a mine", sound.Blast)
		case opened > 4.5:
			e.want("a flood", sound.Flood)
		default:
			e.want("one cell", sound.Open)
		}
	}
}

func TestTheMuteKeySilencesAndIsKept(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	e := p.listen()
	p.press("menu.play")
	if !slices.ContainsFunc(e.sheets, func(s sound.Sheet) bool { return s.Strength(sound.Click) == 1 && s.Volume == 0.7 }) {
		t.Error("a button made no click at the usual volume")
	}
	p.key("F8")
	p = newPlayer(t, saves)
	e = p.listen()
	if p.wait(time.Second / 10); e.last().Volume != 0 {
		t.Error("the game opens with sound again")
	}
	if p.key("F8"); e.last().Volume != 0.7 {
		t.Errorf("the volume comes back as %v", e.last().Volume)
	}
}
