package play

import (
	"slices"

	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/internal/site/shift"
	"busbar/internal/work"
	"busbar/scenes/board"
	"busbar/sim"
)

// preview is the site at another hour, or with some things failed. It is a world of its own, so it changes nothing.
type preview struct {
	open    bool
	tick    int64
	outages []sim.Outage // never changed in place, as a job may have it
	toggles int

	figure work.Figure[supposing, outcome]
	asked  supposing
	// outcome is the last that was found, and stands while the next is. current is whether it is of these outages.
	outcome
	current bool
}

type supposing struct {
	triedBoard
	tick    int64
	toggles int
}

type outcome struct {
	world *sim.World
	downs []sim.Event
}

// shown is the world that the board and its panel show.
func (s *Scene) shown() *sim.World {
	if s.preview.world != nil {
		return s.preview.world
	}
	return s.world()
}

// previewedSite is the shift during a preview, in which nothing can be undone.
type previewedSite struct {
	board.Site
	outcome
}

func (s previewedSite) World() *sim.World { return s.world }
func (s previewedSite) Past() []sim.Event { return slices.Concat(s.Site.Past(), s.downs) }
func (previewedSite) CanUndo() bool       { return false }
func (previewedSite) CanRedo() bool       { return false }

func (s *Scene) shownSite() board.Site {
	if !s.preview.open {
		return s.Shift
	}
	return previewedSite{s.Shift, outcome{s.shown(), s.preview.downs}}
}

// openPreview stops the clock of a player who is alone. A shared shift runs on behind it.
func (s *Scene) openPreview() {
	if s.preview.open {
		return
	}
	s.preview = preview{open: true, tick: s.world().Tick()}
	s.toast = ui.Toast{}
	if pace := s.Shift.Pace(); pace.Running && s.alone() {
		s.Shift.SetPace(shift.Pace{Speed: pace.Speed})
	}
}

func (s *Scene) alone() bool { return s.Company == (board.Alone{}) || s.Replay }

// closePreview reports whether there was one.
func (s *Scene) closePreview() (closed bool) {
	closed, s.preview = s.preview.open, preview{}
	return closed
}

// previewHour never looks back, nor into the future of a scored run.
func (s *Scene) previewHour(tick int64) {
	if s.openPreview(); shift.CanRewind(s.world()) {
		s.preview.tick = max(tick, s.world().Tick())
	}
}

func (s *Scene) isOut(target plan.Target) bool {
	return slices.Contains(s.preview.outages, explain.OutageOf(target))
}

// toggleOutage fails something, or restores it. With nothing left to show, the preview closes.
func (s *Scene) toggleOutage(target plan.Target) {
	if found := s.board.WeakPoints; found != nil { // so that it shows the toll that the overlay gave
		s.previewHour(found.Tick)
	}
	s.openPreview()
	p, outage := &s.preview, explain.OutageOf(target)
	if p.toggles++; s.isOut(target) {
		p.outages = slices.DeleteFunc(slices.Clone(p.outages), func(other sim.Outage) bool { return other == outage })
	} else {
		p.outages = append(slices.Clip(p.outages), outage)
	}
	if len(p.outages) == 0 && (s.weak.on || p.tick <= s.world().Tick()) {
		s.closePreview()
	}
}

func (s *Scene) followPreview(f *ui.Frame) {
	p, world := &s.preview, s.world()
	if s.board.Company = s.Company; !p.open {
		return
	}
	s.board.Company = board.Onlooker{Company: s.Company}
	wanted := supposing{triedBoard{world, world.Revision()}, p.tick, p.toggles}
	if sameBoard := wanted.triedBoard == p.asked.triedBoard && wanted.toggles == p.asked.toggles; !sameBoard {
		p.asked, p.current = wanted, false
	}
	found, known := p.figure.Get(f.Work, p.asked, func() func(*work.Meter) outcome {
		site, tick, outages := world.Freeze(), p.asked.tick, p.outages
		return func(meter *work.Meter) (found outcome) {
			found.world, found.downs = site.WhatIf(tick, outages, meter)
			return found
		}
	})
	// Each hour that is begun is finished, or a drag would never show one.
	if known {
		f.Awake = f.Awake || p.asked != wanted
		p.outcome, p.current, p.asked = found, true, wanted
	}
}
