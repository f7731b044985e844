package main

import (
	"busbar/internal/app"
	"busbar/internal/kit/ui"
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
