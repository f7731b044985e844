package main

import (
	"busbar/internal/app"
	"busbar/internal/kit/ui"
	"busbar/internal/store"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// This file is all that the release does differently. testdata/adapter.go takes its place there.

type layout = hud.Layout

var opens = sim.Kind.Opens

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
