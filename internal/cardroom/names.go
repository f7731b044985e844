package cardroom

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"busbar/sim/tourney"
)

// roll has the last player to register under each name, whatever its case and width.
type roll struct {
	byName map[string]tourney.PlayerID
	last   tourney.PlayerID
}

func folded(name string) string { return strings.ToLower(norm.NFKC.String(name)) }

func (h *Host) nameTaken(name string) bool {
	entrant, _ := h.Entrant(h.roll.byName[folded(name)])
	return entrant.Status != tourney.Absent && folded(entrant.Name) == folded(name)
}

// readRoll notes the names of the players who have come since it was last called, and of one who may have come again.
func (h *Host) readRoll(again tourney.PlayerID) {
	note := func(id tourney.PlayerID) bool {
		entrant, known := h.Entrant(id)
		if entrant.Status != tourney.Absent {
			h.roll.byName[folded(entrant.Name)] = id
		}
		return known
	}
	for note(again); note(h.roll.last + 1); {
		h.roll.last++
	}
}

// ownName numbers a name that another entrant has, so that the second Al is Al 2.
func (h *Host) ownName(wanted string) string {
	const mostTried = 9
	name, letters := wanted, []rune(wanted)
	for n := 2; h.nameTaken(name); n++ {
		if n > mostTried { // a crowd of one name is not counted through for each newcomer
			n = max(n, h.Summary().Entrants+1)
		}
		suffix := " " + strconv.Itoa(n)
		name = string(letters[:min(len(letters), tourney.MaxName-len(suffix))]) + suffix
	}
	return name
}
