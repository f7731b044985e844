package main

import (
	"slices"

	"busbar/internal/app"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/internal/site/sitegen"
	"busbar/internal/store"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// This file is all that the release does differently. testdata/adapter.go takes its place there.

type layout = hud.Layout

var opens = sim.Kind.Opens

func init() { scripts["services"] = buildWithServices }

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
