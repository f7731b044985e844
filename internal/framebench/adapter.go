package main

import (
	"cmp"
	"slices"

	"busbar/internal/app"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// This file is all that the release does differently. testdata/adapter.go takes its place there.

type layout = hud.Layout

var opens = sim.Kind.Opens

func init() { scripts["services"], scripts["factory"] = buildWithServices, buildWithFactory }

// buildWithServices is the builder among hosts and Wi-Fi, who goes on to ask what if.
func buildWithServices() (script, error) {
	return buildOn(sitegen.GenerateWithServices, func(b *builder) {
		b.play()
		b.step("select a host", func() {
			near := b.world().PartsIn(nil, sim.BoxOf(b.middle, b.middle).Grow(60))
			b.pick(plan.Part(near[slices.IndexFunc(near, func(part sim.Part) bool { return part.Kind.IsHost() })].ID))
			b.wait(dwell)
		})
		b.step("preview its failure", func() {
			b.key("Y")
			b.settle(func() bool { _, open := b.ui.Find("preview/back"); return open })
			b.key("Escape")
		})
		b.step("weak points", func() {
			b.show(input.Snapshot{Pressed: []input.Key{"Y"}, Shift: true})
			b.await("the first tolls", func() bool { return b.board.WeakPoints.Single > 0 })
			b.wait(*frames)
		})
	})
}

// buildWithFactory is the builder among feeders and machines at work, who lays and cuts a feeder where another would open a tie line.
func buildWithFactory() (script, error) {
	return buildOn(sitegen.GenerateWithFactory, func(b *builder) {
		// Its lots need nothing of each other, so the tenth must end at an outside line for its deletion to break anything.
		lines := slices.DeleteFunc(b.world().PartsIn(nil, b.tenth), func(part sim.Part) bool { return !part.Kind.IsGateway() })
		b.require(len(lines) > 0, "a tenth of the site has no outside line")
		b.tenth.Max.X = slices.MaxFunc(lines, func(a, b sim.Part) int { return cmp.Compare(a.At.X, b.At.X) }).At.X
		b.playWith(b.changeFeeders)
		b.move("select a machine", func() { b.pick(plan.Part(b.nearMiddle(sim.Kind.FollowsRecipes)[0].ID)) })
		b.step("run the factory", func() {
			b.lookAtAll()
			b.wait(*frames)
			b.require(b.world().Made()[sim.Clock] > 0, "by tick %d it has made only %v", b.world().Tick(), b.world().Made())
		})
	})
}

func (b *builder) nearMiddle(is func(sim.Kind) bool) []sim.Part {
	near := b.world().PartsIn(nil, sim.BoxOf(b.middle, b.middle).Grow(20))
	near = slices.DeleteFunc(near, func(part sim.Part) bool { return !is(part.Kind) })
	b.require(len(near) > 0, "there is no such part near %v", b.middle)
	return near
}

// unjoinedBusbars are two that a feeder could join, and that the line of poles has left in different grids.
func (b *builder) unjoinedBusbars() (from, to sim.Part) {
	busbars := b.nearMiddle(sim.Kind.TakesFeeders)
	busbars = slices.DeleteFunc(busbars, func(bar sim.Part) bool { return int64(len(b.world().CablesOf(bar.ID))) == bar.PortCount() })
	gridOf := func(busbar sim.Part) sim.ID {
		grid, _ := b.world().GridOf(busbar.ID)
		return grid.ID
	}
	for i, from := range busbars {
		for _, to := range busbars[:i] {
			if _, joined := b.world().Cable(sim.EndsOf(from.ID, to.ID)); !joined && gridOf(from) != gridOf(to) {
				return from, to
			}
		}
	}
	b.require(false, "every busbar near %v is joined to every other", b.middle)
	return from, to
}

func (b *builder) changeFeeders() {
	from, to := b.unjoinedBusbars()
	ends := sim.EndsOf(from.ID, to.ID)
	laid := func() bool { _, ok := b.world().Cable(ends); return ok }
	b.move("lay a feeder", func() {
		b.hold(board.Tool{Use: board.Lay, Cable: sim.Heavy}, sim.Heavy.String())
		b.lookAt(b.middle, 9)
		b.drag(b.at(from.At), b.at(to.At))
		b.settle(laid)
		status, _ := b.world().CableStatus(ends)
		b.require(status.Flow != 0, "nothing flows on %+v", status)
	})
	b.move("explain it", func() {
		b.emptyHand()
		b.board.Selection.Set(plan.Cable(ends)) // other cables may cross its middle
		b.wait(1)
		b.settle(laid)
	})
	b.move("cut it", func() {
		b.key("Delete")
		b.settle(func() bool { return !laid() })
	})
	b.move("undo both", func() {
		b.undo(laid)
		b.undo(func() bool { return !laid() })
	})
}

// Attach implements window.App.
func (p *player) Attach(window *ui.Frame) (save func()) {
	p.ui.Work = window.Work
	return func() {}
}

func (p *player) attach(game *app.App) { game.Attach(p.ui) }

func (p *player) idle() bool { return p.ui.Work.Idle() }

// asStore lets the game see that the real store takes drafts, if it does.
func (s *saves) asStore() store.Store {
	if drafter, ok := s.Store.(store.Drafter); ok {
		return draftedSaves{s, drafter}
	}
	return s
}

type draftedSaves struct {
	*saves
	real store.Drafter
}

func (s draftedSaves) Draft(text []byte) (store.Draft, error) {
	draft, err := s.real.Draft(text)
	if err != nil {
		return nil, err
	}
	return notedDraft{draft, s.saves}, nil
}

type notedDraft struct {
	store.Draft
	saves *saves
}

func (d notedDraft) Commit(name string) error {
	defer d.saves.note(name)
	return d.Draft.Commit(name)
}

func (p *player) settled() bool { return p.ui.Work.Settled() }
