package compat

import (
	"os"
	"path/filepath"
	"testing"

	"busbar/assets"
	"busbar/internal/profile"
	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/sim/tourney"
)

// openSaves works on a copy, since a profile moves what it cannot read.
func openSaves(t *testing.T, folder string) *profile.Profile {
	home := t.TempDir()
	return profile.Open(store.Folder(must(home, os.CopyFS(home, os.DirFS(filepath.Join(folder, "saves"))))))
}

func TestSavesOfEveryReleaseOpenWhole(t *testing.T) {
	for _, folder := range releases(t) {
		saves := openSaves(t, folder)
		wantAsBefore(t, folder, "saves", progress(t, saves))
		wantAsBefore(t, folder, "online", contents{"online": saves.Online()})

		imported := profile.Open(store.Memory{})
		must(imported.Import(read(folder, "progress.busbar")))
		wantAsBefore(t, folder, "saves", progress(t, imported))
	}
}

func progress(t *testing.T, p *profile.Profile) contents {
	found := contents{"settings": p.Settings}
	for _, level := range assets.Campaign() {
		if stars := p.Stars(level.Key); stars > 0 {
			found["stars "+level.Key] = stars
		}
	}
	for _, mode := range []profile.Mode{profile.Campaign, profile.Sandbox, profile.Endless, profile.Custom, profile.Draft} {
		for _, game := range p.Games(mode) {
			found[string(mode)+" "+game.ID] = gameInHand(game)
		}
	}
	for _, run := range p.Runs() {
		replay := must(endless.Parse("replay", []byte(run.Replay)))
		run.Replay = ""
		found["run "+replay.Hash] = contents{"run": run, "replay": replay}
	}
	found.addMines(p)
	found.addHoldem(p)
	if notices := p.Notices(); len(notices) > 0 {
		t.Errorf("the player is told %v", notices)
	}
	return found
}

func gameInHand(game *profile.Game) contents {
	found := contents{"level": game.Level, "name": game.Name, "saved": game.Saved}
	if game.File != "" {
		found["file"] = site(must(levelfile.Parse(game.ID, []byte(game.File), nil)))
	}
	if game.Save.Board != nil {
		found["board"], found["moves"] = site(must(history.Open(game.Save)).World()), game.Save.Moves
	}
	return found
}

func (found contents) addMines(p *profile.Profile) {
	found["mines options"], found["mines times"] = p.MinesOptions(), p.MinesTimes()
	for _, game := range p.MinesGames() {
		if cells, ok := p.MinesCells(game.ID); ok {
			found["mines "+game.ID] = contents{"game": game, "cells": minefield(cells)}
		}
	}
}

func (found contents) addHoldem(p *profile.Profile) {
	found["holdem options"], found["holdem results"], found["holdem hands"] = p.HoldemOptions(), p.HoldemResults(), p.HoldemHands()
	for _, game := range p.HoldemGames() {
		if host, ok := p.HoldemHost(&game); ok {
			found["holdem "+game.ID] = contents{"game": game, "terms": host.Config(), "seat": seat(host.View(game.You.ID))}
		}
	}
}

// seat is a player's view, less what follows from clocks and connections.
func seat(view tourney.View) contents {
	return contents{"you": view.You, "leaders": view.Leaders, "hand": view.Table.Hand}
}
