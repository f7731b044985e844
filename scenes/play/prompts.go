package play

import (
	"fmt"
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/lesson"
	"busbar/scenes/board"
	"busbar/sim"
)

// prompter shows the prompt that the level's lesson has for the board.
type prompter struct {
	lesson *lesson.Lesson
	// cue is this frame's, if cued. seen is whether it has been on the screen.
	cue        lesson.Cue
	cued, seen bool
	gestures   int64
	// place is where its bubble goes, for as long as placedFor holds.
	place           geom.Rect
	placedFor, last placing
}

type placing struct {
	prompt      int
	mark, focus geom.Rect
	words       wording
	camera      geom.Vec
	revision    int64
}

// follow finds the cue for a board, on which so many gestures have been made.
func (p *prompter) follow(world *sim.World, gestures int64) {
	if p.lesson == nil || !p.lesson.Teaches(world) {
		*p = prompter{lesson: lesson.New(world, gestures > 0)}
	}
	if p.seen && gestures > p.gestures {
		p.lesson.MovedOn(p.cue.Index)
	}
	cue, cued := p.lesson.Cue(world)
	p.seen = p.seen && cued && cue.Index == p.cue.Index
	p.cue, p.cued, p.gestures = cue, cued, gestures
}

func (s *Scene) drawPrompt(f *ui.Frame, focus geom.Rect) {
	p := &s.prompter
	if !p.cued || s.Replay || !s.Company.Builds() {
		return
	}
	focus, p.seen = s.board.Unhinted(focus), true
	cue, id := p.cue, fmt.Sprint("prompt/", p.cue.Index)
	words := wording{f.LevelText(s.world().Terms(), cue.Text), s.howTo(f, cue)}
	mark, onBoard := s.markOf(f, cue, focus)
	if onBoard && cue.Tool != "" {
		s.board.Ringed = &cue.At
	}
	// Finding room takes a while, so it waits for a moving camera to come to rest.
	now := placing{cue.Index, mark, focus, words, s.board.Camera.At(sim.Tile{}), s.world().Revision()}
	if now != p.placedFor && (now == p.last || now.prompt != p.placedFor.prompt || words != p.placedFor.words || p.place.W == 0) {
		p.place, p.placedFor = s.roomFor(mark, words.sizes(f, focus), focus), now
	}
	p.last, s.board.Covered = now, p.place
	bubble := p.place
	bubble.X, bubble.Y = f.Ease(id+"/x", bubble.X), f.Ease(id+"/y", bubble.Y)

	f.Faded(f.Appear(id)*(1-f.Lit(id+"/aside", s.board.Busy())), func() {
		s.drawRings(f, cue, mark, onBoard, bubble)
		f.Fill(bubble, 12, look.Ink)
		words.draw(f, bubble)
		dismiss := geom.R(bubble.Max().X-32, bubble.Y+4, 28, 28)
		f.Icon(look.Cross, dismiss.Centre(), 14, look.Faint.Mix(look.Night, f.Lit(id, f.Hovers(id))))
		if !s.board.Busy() && f.Target(id, dismiss).Clicked() {
			p.lesson.Close(cue.Index)
		}
	})
}

// mostSwell is how far a ring pulses out from its mark.
const mostSwell = 5

// drawRings rings what a prompt points at now, and faintly the tile that it will point at next.
func (s *Scene) drawRings(f *ui.Frame, cue lesson.Cue, mark geom.Rect, onBoard bool, bubble geom.Rect) {
	floor, _ := f.Find("board")
	inView := floor.Holds(s.board.Camera.At(cue.At))
	if mark.W > 0 && (inView || !onBoard) {
		swell := mostSwell * (0.6 + 0.4*math.Sin(f.Drift*5))
		ring := mark.Inset(-swell, -swell)
		f.Outline(ring, 14, 2, look.Ink)
		if _, leave, ok := ring.Crossing(ring.Centre(), bubble.Centre()); ok && onBoard {
			f.Line(ring.Centre().Lerp(bubble.Centre(), leave), bubble.Centre(), 1.5, look.Ink.Fade(0.7))
		}
	}
	if cue.Points && !onBoard && inView {
		f.Outline(geom.Around(s.board.Camera.At(cue.At), 42, 42), 14, 2, look.Ink.Fade(0.55))
	}
}

// howTo is what a level cannot say: how the device in use does what a prompt asks for, or what is in the way.
func (s *Scene) howTo(f *ui.Frame, cue lesson.Cue) string {
	name := func(id sim.ID) string { return explain.NameOf(f.Words, s.world(), id) }
	_, fullStands := s.world().Part(cue.Full) // the cue is of the board as this frame found it
	_, spareStands := s.world().Part(cue.Spare)
	switch wanted := s.wantedTool(cue); {
	case !s.Company.Hosts() && (cue.Start || cue.Warns):
		return f.Say("company.host-only")
	case fullStands && spareStands:
		return f.Phrase("play.spare-port", i18n.With{"Full": name(cue.Full), "Spare": name(cue.Spare)})
	case fullStands:
		return f.Phrase("play.no-port", i18n.With{"Full": name(cue.Full)})
	case cue.Work && s.holdsToolFor(cue):
		return s.board.HowTo(f)
	case wanted != cue.Tool:
		return f.Phrase("play.pick", i18n.With{"Tool": f.Say("tool." + wanted)})
	default:
		return ""
	}
}

func (s *Scene) holdsToolFor(cue lesson.Cue) bool {
	held := s.board.Tool()
	if cue.Tool != "" {
		return held.Key() == cue.Tool
	}
	return cue.Cables && held.Use == board.Lay || cue.Poles && held.Use == board.Build && !held.Part.IsLAN() ||
		cue.Until.Kind == sim.PartsBuilt && held.Use == board.Build
}

// wantedTool is the key of the tool to point at: the prompt's, or a cable if that is all it needs and a part is in hand.
func (s *Scene) wantedTool(cue lesson.Cue) string {
	if cue.Tool == "" && cue.Cables && !cue.Poles && s.board.Tool().Use == board.Build {
		if terms := s.world().Terms(); terms.OffersCable(terms.PlainCable()) {
			return terms.PlainCable().String()
		}
	}
	return cue.Tool
}

// markOf is what a prompt points at: its tool until that is in hand, and then the board.
func (s *Scene) markOf(f *ui.Frame, cue lesson.Cue, focus geom.Rect) (mark geom.Rect, onBoard bool) {
	wanted := s.wantedTool(cue)
	tool, hasTool := f.Find("tool/" + wanted)
	mark = geom.Around(focus.At(0.5, 1), 0, 0)
	switch {
	case hasTool && (s.board.Tool().Key() != wanted || !cue.Points):
		mark = tool
	case cue.Points:
		mark, onBoard = geom.Around(s.board.Camera.At(cue.At), board.RingSide-2*mostSwell, board.RingSide-2*mostSwell), true
	case cue.Start && s.Company.Hosts():
		mark, _ = f.Find("run")
	}
	return mark, onBoard
}
