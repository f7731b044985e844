// Package explain puts the state of a world into words, and asks the rules
// what a move would change. It draws nothing.
package explain

import (
	"errors"

	"busbar/internal/i18n"
	"busbar/internal/site/history"
	"busbar/sim"
)

// PartName calls a part by its own name, or else after the room that it stands in, as in "Workshop switch".
func PartName(words *i18n.Words, world *sim.World, part sim.Part) string {
	if part.Name != "" && part.Locked { // it may be one that a level of the game's own gave it
		return words.LevelText(world.Terms(), part.Name)
	}
	if part.Name != "" {
		return part.Name
	}
	if room, ok := roomOf(words, world, part); ok && !part.Kind.IsGateway() {
		return words.Phrase("name.in-room", i18n.With{"Room": room, "Kind": words.Say("noun." + part.Kind.String())})
	}
	return words.Say("tool." + part.Kind.String())
}

// NameOf is PartName by id.
func NameOf(words *i18n.Words, world *sim.World, id sim.ID) string {
	part, ok := world.Part(id)
	if !ok {
		return words.Say("name.gone")
	}
	return PartName(words, world, part)
}

// CableName calls a cable after its ends.
func CableName(words *i18n.Words, world *sim.World, ends sim.Ends) string {
	return NameOf(words, world, ends[0]) + " – " + NameOf(words, world, ends[1])
}

// GridName calls a grid after the room in which its oldest part stands, or else after its id.
func GridName(words *i18n.Words, world *sim.World, id sim.ID) string {
	if part, ok := world.Part(id); ok {
		if room, ok := roomOf(words, world, part); ok {
			return words.Phrase("name.in-room", i18n.With{"Room": room, "Kind": words.Say("noun.grid")})
		}
	}
	return words.Phrase("name.grid", i18n.With{"ID": i18n.Number(int64(id))})
}

func roomOf(words *i18n.Words, world *sim.World, part sim.Part) (name string, ok bool) {
	for _, room := range world.Terms().Rooms {
		if room.Name != "" && room.Holds(part.At) {
			return words.LevelText(world.Terms(), room.Name), true
		}
	}
	return "", false
}

// ConditionName is a word or two for a condition.
func ConditionName(words *i18n.Words, condition sim.Condition) string {
	return words.Say("condition." + conditionKeys[condition])
}

var conditionKeys = [...]string{
	sim.Unpowered: "unpowered", sim.Starved: "starved", sim.Booting: "booting", sim.Offline: "offline", sim.Fine: "fine",
	sim.Failed: "failed", sim.Building: "building", sim.Storming: "storming", sim.Choked: "choked",
}

// Refusal says in a few words why a move was refused.
func Refusal(words *i18n.Words, err error) string {
	refusal, ok := errors.AsType[*sim.Refusal](err)
	switch {
	case ok && refusal.Reason == sim.PortsFull && refusal.Figure == 1:
		return words.Say("refusal.only-port")
	case ok:
		return Reason(words, "refusal."+string(refusal.Reason), refusal.Figure)
	case errors.Is(err, history.ErrNothingToUndo):
		return words.Say("refusal.nothing-to-undo")
	case errors.Is(err, history.ErrNothingToRedo):
		return words.Say("refusal.nothing-to-redo")
	default:
		return words.Trouble(err)
	}
}

// Deeds names what a batch does, in a word or two for each of its first moves.
func Deeds(words *i18n.Words, batch sim.Batch) []string {
	placed, removed := int64(0), int64(0)
	var deeds []string
	for _, move := range batch {
		switch m := move.(type) {
		case sim.Place:
			placed++
			deeds = []string{words.Say("tool." + m.Kind.String())}
		case sim.Remove:
			removed++
		case sim.Replace:
			deeds = append(deeds, words.Phrase("deed.replace", i18n.With{"Kind": words.Say("noun." + m.Kind.String())}))
		case sim.Connect:
			deeds = []string{words.Count("deed.tiles", int64(m.From.Distance(m.To)))}
		case sim.Recable:
			deeds = append(deeds, words.Say("deed.make-"+m.Kind.String()))
		case sim.Use:
			deeds = append(deeds, words.Say("board.uses"))
		case sim.Make:
			deeds = append(deeds, MakeName(words, m.Good))
		case sim.Automate:
			deeds = []string{words.Say("deed.automate")}
		case sim.Rename:
			deeds = append(deeds, words.Say("deed.rename"))
		case sim.Repair:
			deeds = append(deeds, words.Say("deed.repair"))
		case sim.Disconnect:
			deeds = append(deeds, words.Say("deed.remove"))
		case sim.Relocate:
			deeds = append(deeds, words.Count("deed.move", int64(len(m.Tiles))))
		}
	}
	switch {
	case removed > 0:
		return []string{words.Count("deed.remove-parts", removed)}
	case placed > 1:
		return []string{words.Count("deed.parts", placed)}
	default:
		return deeds
	}
}

// Price writes what something costs or refunds.
func Price(words *i18n.Words, cost int64) string {
	if cost < 0 {
		return words.Phrase("figure.refund", i18n.With{"Price": i18n.Money(-cost)})
	}
	return i18n.Money(cost)
}

// Surcharge says what building costs extra now. It is empty while that is nothing.
func Surcharge(words *i18n.Words, world *sim.World) string {
	extra := world.Charged(sim.Whole) - sim.Whole
	if extra == 0 || !world.Terms().Budget.Set {
		return ""
	}
	return words.Phrase("board.surcharge", i18n.With{"Share": i18n.Percent(extra)})
}

// Reason words the key of a refusal with its figure. A newer server may have keys that this game lacks.
func Reason(words *i18n.Words, key string, figure int64) string {
	if !words.Has(key) {
		key = "refused.unknown"
	}
	return words.Phrase(key, i18n.With{"N": i18n.Number(figure)})
}
