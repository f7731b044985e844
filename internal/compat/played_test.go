package compat

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"busbar/internal/app"
	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/wire"
	"busbar/internal/profile"
	"busbar/internal/site/audit"
	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/scenes/board/understudy"
	"busbar/scenes/play"
	"busbar/sim"
)

// A release's "played" folder holds games that lean on its rules: they sell, move and take upgrades.

func eachPlayed(t *testing.T, find func(folder string) contents, name string) {
	for _, release := range releases(t) {
		folder := filepath.Join(release, "played")
		wantAsBefore(t, folder, name, find(folder))
	}
}

func filesIn(folder, sort string) []string {
	return must(filepath.Glob(filepath.Join(folder, sort, "*")))
}

// standing is a site with its money, its stars, and what is wrong with its events.
func standing(w *sim.World) contents {
	problems := map[string]bool{}
	for _, problem := range audit.Problems(must(sim.NewWorld(w.Level()))) {
		if problem.Section == audit.Events && w.Tick() == 0 {
			problems[problem.Key] = true
		}
	}
	return contents{"site": site(w), "funds": w.Funds(), "stars": w.Stars(), "problems": problems}
}

// whole is a history with the past that undo, rewind and sharing need.
func whole(h *history.History) contents {
	return contents{"now": standing(h.World()), "start": standing(h.Start()), "moves": string(history.FormatScript(h.Log())), "may undo": h.CanUndo()}
}

func TestReplaysOfEveryReleasePassTheirCheck(t *testing.T) {
	eachPlayed(t, func(folder string) contents {
		found := contents{}
		for _, path := range filesIn(folder, "replays") {
			found[filepath.Base(path)] = must(must(endless.Load(path)).Check(nil)).Run()
		}
		for _, run := range openSaves(t, folder).Runs() {
			found["in the table of runs"] = must(must(endless.Parse("run", []byte(run.Replay))).Check(nil)).Run()
		}
		return found
	}, "replays")
}

func TestPlayedSavesKeepTheirPast(t *testing.T) {
	eachPlayed(t, func(folder string) contents {
		saves, found := openSaves(t, folder), contents{}
		for _, mode := range []profile.Mode{profile.Campaign, profile.Endless, profile.Custom} {
			for _, game := range saves.Games(mode) {
				opened := must(history.Open(game.Save))
				found[string(mode)+" "+game.Level] = whole(opened)
				found[string(mode)+" "+game.Level+", saved again"] = whole(must(history.Open(opened.Save())))
				found["stars "+game.Level] = saves.Stars(game.Level)
			}
		}
		for _, draft := range saves.Games(profile.Draft) {
			found["draft "+draft.Name] = standing(must(levelfile.Parse(draft.Name, []byte(draft.File), nil)))
		}
		return found
	}, "saves")
}

// gameWith starts the game on a copy of a folder's saves.
func gameWith(t *testing.T, folder string) *app.App {
	home := t.TempDir()
	return app.New(app.Platform{Store: store.Folder(must(home, os.CopyFS(home, os.DirFS(filepath.Join(folder, "saves"))))), Now: time.Now})
}

// inPlay is the history on the game's screen, run to its end. The type of that screen is the game's own.
func inPlay(t *testing.T, game *app.App) *history.History {
	t.Helper()
	field := reflect.ValueOf(game.Screen()).Elem().FieldByName("Scene")
	if !field.IsValid() {
		t.Fatalf("the game shows a %T, not a level", game.Top())
	}
	scene, _ := field.Interface().(*play.Scene)
	running, _ := scene.Shift.(*understudy.Shift)
	running.Understudy.Finish()
	running.Rewind(running.End())
	return running.History
}

func TestTheGameFindsTheSaveOfEachCustomLevel(t *testing.T) {
	eachPlayed(t, func(folder string) contents {
		found := contents{}
		for _, path := range filesIn(folder, "levels") {
			game := gameWith(t, folder)
			game.PlayCustom(must(levelfile.Load(path, nil)))
			found[filepath.Base(path)] = whole(inPlay(t, game))
		}
		return found
	}, "levels")
}

// A link is judged by today's rules, so its money and stars are left out.
func TestLinksOfEveryReleasePlayToTheirEnd(t *testing.T) {
	eachPlayed(t, func(folder string) contents {
		found := contents{}
		for _, path := range filesIn(folder, "links") {
			game := app.New(app.Platform{Store: store.Memory{}, Now: time.Now})
			game.FollowLink(string(must(os.ReadFile(path))))
			h := inPlay(t, game)
			found[filepath.Base(path)] = contents{
				"start": standing(h.Start()), "tick": h.World().Tick(), "phase": h.World().Phase(),
				"moves": string(history.FormatScript(h.Log())),
			}
		}
		return found
	}, "links")
}

func TestPlayedRoomsKeepTheirPast(t *testing.T) {
	eachPlayed(t, func(folder string) contents {
		rooms, me, found := serveRooms(t, folder), openSaves(t, folder).Online(), contents{}
		for _, room := range me.Rooms {
			g := guest.Join(client.Request{URL: rooms.URL(), Code: wire.Code(room.Code), Token: wire.Token(room.Token), Name: me.Name})
			until(t, g.Link, func() { g.Run(0, nil) }, "the site came", func() bool { return g.InStep() && g.CanUndo() })
			found[room.Title] = contents{"now": standing(g.World()), "gestures": g.Gestures(), "origin": g.Origin()}
			g.Close()
		}
		return found
	}, "rooms")
}
