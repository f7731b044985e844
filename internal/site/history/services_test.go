package history_test

import (
	"slices"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// The figures hold every route, loop and feed, so none of them may depend on the way to a board.
func TestUndoAndRewindBringBackAllTheFiguresOfACampus(t *testing.T) {
	simtest.Seeds(t, 40, func(t *testing.T, g simtest.Gen) {
		level := g.Campus()
		// An arrival on a taken tile is a fault of the level, and keeps the part there from being put back.
		level.Events = slices.DeleteFunc(level.Events, func(event sim.Scheduled) bool {
			return event.What.Does(sim.BringsPart) && slices.ContainsFunc(level.Parts, func(part sim.Part) bool { return part.At == event.At })
		})
		game := history.New(simtest.World(t, level), sim.Player)
		first := simtest.Figures(game.World())
		for range 30 {
			game.Submit(g.Batch(game.World()))
		}
		for game.CanUndo() {
			if outcome := game.Record(history.Entry{Action: history.Undo}); outcome.Err != nil {
				t.Fatal(outcome.Err)
			}
		}
		if got := simtest.Figures(game.World()); got != first {
			t.Fatalf("undoing everything gives\n%s\nwant\n%s", got, first)
		}

		type stop struct {
			history.Place
			figures string
			laid    []sim.Ends
		}
		var stops []stop
		game.Submit(sim.Batch{sim.Start{}})
		for range 10 {
			game.Submit(g.Batch(game.World()))
			for range g.Pause() {
				game.Step()
			}
			stops = append(stops, stop{game.Now(), simtest.Figures(game.World()), game.Laid()})
		}
		for _, i := range g.Perm(len(stops)) {
			game.Rewind(stops[i].Place)
			if got := simtest.Figures(game.World()); got != stops[i].figures || !slices.Equal(game.Laid(), stops[i].laid) {
				t.Fatalf("at %+v, with %v laid, the figures are\n%s\nwant %v and\n%s", game.Now(), game.Laid(), got, stops[i].laid, stops[i].figures)
			}
		}
	})
}
