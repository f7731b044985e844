package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"busbar/internal/i18n"
	"busbar/sim"
)

// Facts gives the figures of a kind of part, one for each thing that its declaration says it does in a level.
func Facts(words *i18n.Words, terms *sim.Terms, kind sim.Kind) string {
	var facts []string
	add := func(applies bool, key, figure string) {
		if applies {
			facts = append(facts, words.Phrase("fact."+key, i18n.With{"N": figure}))
		}
	}
	spec := kind.Spec()
	add(spec.Ports > 1, "ports", i18n.Number(spec.Ports))
	add(spec.Bus > 0, "bus", i18n.Number(spec.Bus/sim.Mbit))
	add(spec.Range > 0, "reach", i18n.Number(int64(spec.Range)))
	if spec.Curve != nil && terms.LAN {
		add(true, "peak", i18n.Number(slices.Max(spec.Curve[:])))
	}
	add(spec.Draw > 0 && !spec.FollowsRecipes, "draw", i18n.Power(spec.Draw))
	add(spec.FollowsRecipes, "idle", i18n.Power(spec.Draw))
	add(spec.Room > 0, "room", i18n.Number(spec.Room))
	add(spec.PoEBudget > 0, "feeds", i18n.Power(spec.PoEBudget))
	add(spec.Output > 0, "output", i18n.Power(spec.Output))
	add(spec.Holds > 0, "capacity", i18n.Energy(spec.Holds))
	add(spec.Backup > 0, "output", i18n.Power(spec.Backup))
	add(kind.Stores(), "output", i18n.Power(sim.BatteryRate))
	add(spec.Reach > 0, "reach", i18n.Number(int64(spec.Reach)))
	add(spec.Cover > 0, "cover", i18n.Number(int64(spec.Cover)))
	return capitalised(strings.Join(facts, " · "))
}

// CableFacts is Facts for a kind of cable.
func CableFacts(words *i18n.Words, kind sim.CableKind) string {
	if kind.IsFeeder() {
		return capitalised(words.Phrase("fact.carries-power", i18n.With{"N": i18n.Power(kind.Spec().Capacity / sim.Kilowatt)}))
	}
	return capitalised(words.Phrase("fact.carries", i18n.With{"N": i18n.Number(kind.Spec().Capacity / sim.Mbit)}))
}

func capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
