package compat

import (
	"encoding/json"
	"testing"
	"time"

	"busbar/internal/cardroom/tourneyfile"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/sim"
	"busbar/sim/mines"
)

// site is what a world holds whatever its prices and rules. Its hash would change with the snapshot's version.
func site(w *sim.World) contents {
	return contents{"level": json.RawMessage(levelfile.Format(w.Level())), "tick": w.Tick(), "phase": w.Phase(), "ledger": w.Ledger()}
}

// minefield has what is shown of each cell, and what opening it would show.
func minefield(g *mines.Game) contents {
	shown, under := "", ""
	for cell := range g.Grid().Cells() {
		probe := must(mines.Restore(g.Save()))
		if g.Cell(cell).Flagged {
			probe.Flag(cell)
		}
		if !g.Cell(cell).Open {
			probe.Open(cell)
		}
		shown, under = shown+face(g.Cell(cell)), under+face(probe.Cell(cell))
	}
	return contents{"setup": g.Setup(), "state": g.State(), "shown": shown, "under": under}
}

func face(cell mines.Cell) string {
	switch {
	case cell.Open:
		return string(rune('0' + cell.Number))
	case cell.Flagged:
		return "F"
	case cell.Mine:
		return "*"
	default:
		return "."
	}
}

func TestFilesAndCodesOfEveryReleaseOpen(t *testing.T) {
	for _, folder := range releases(t) {
		shared := must(share.Decode(string(read(folder, "link.txt"))))
		evening := time.Date(2027, 1, 1, 18, 0, 0, 0, time.UTC)
		wantAsBefore(t, folder, "files", contents{
			"level.json":      site(must(levelfile.Parse("level.json", read(folder, "level.json"), nil))),
			"link.txt":        site(must(levelfile.Parse("link.txt", shared.Level, nil))),
			"mines-code.txt":  minefield(must(mines.New(must(mines.ParseCode(string(read(folder, "mines-code.txt"))))))),
			"tournament.toml": must(tourneyfile.Parse("tournament.toml", read(folder, "tournament.toml"), evening)),
		})
	}
}
