package profile

import (
	"errors"
	"strings"

	"busbar/internal/store"
)

// family is the records whose names are alike up to the first dot, and how the bin, an export and an import treat them.
type family struct {
	// describe opens a record, which also proves it sound. id is its name after the first dot.
	describe func(id string, r record) (Item, error)
	// numbered records are one Item for as long as their names differ only after the last dot.
	numbered bool
	// private records are in no export.
	private bool
	// preferences are no work of the player's, and an import takes the file's.
	preferences bool
	// forks reports whether two versions of a record can both be in hand, under an ID each.
	forks func(record) bool
	// progress orders the versions that cannot. Without it, the one that is here stays.
	progress func(record) int64
	// ending is the prefix of the record with the same ID that says that a game is over, and inHand is the reverse.
	ending, inHand string
}

var families = map[string]family{
	settingsName: {describe: describeAs(SettingsKind, openSettings), preferences: true},
	"stars":      {describe: describeStars, numbered: true},
	"game":       {describe: describeGame, forks: isUnscored, progress: savedAt, ending: runPrefix},
	"run":        {describe: describeRun, inHand: gamePrefix},
	onlineName:   {describe: describeOnline, private: true, preferences: true},

	"mines-game":     {describe: describeMinesGame, forks: func(record) bool { return true }},
	"mines-time":     {describe: describeMinesTime},
	minesOptionsName: {describe: describeAs(MinesOptionsKind, openMinesOptions), preferences: true},

	"holdem-game":     {describe: describeHoldemGame, progress: tournamentClock, ending: holdemResultPrefix},
	"holdem-result":   {describe: describeHoldemResult, progress: playedAt, inHand: holdemGamePrefix},
	"holdem-hand":     {describe: describeHoldemHand, numbered: true},
	holdemOptionsName: {describe: describeAs(HoldemOptionsKind, decode[HoldemOptions]), preferences: true},
}

// familyOf has no describe for a name that is none of a player's records.
func familyOf(name string) (f family, id string) {
	head, id, _ := strings.Cut(name, ".")
	return families[head], id
}

func (f family) canFork(r record) bool { return f.forks != nil && f.forks(r) }

func describeAs[T any](kind Kind, open func(record) (T, error)) func(string, record) (Item, error) {
	return func(_ string, r record) (Item, error) {
		_, err := open(r)
		return Item{Kind: kind}, err
	}
}

// sibling returns a new name in the same family.
func sibling(name string) string {
	head, _, _ := strings.Cut(name, ".")
	return head + "." + newID()
}

var errUnknown = errors.New("is nothing that Busbar saves")

// vet opens a stored text as whatever its name says that it is.
func vet(name string, text []byte) (record, Item, error) {
	f, id := familyOf(name)
	switch {
	case store.IsName(name) && strings.HasPrefix(name, asidePrefix):
		return record{}, Item{}, errDamaged
	case !store.IsName(name) || f.describe == nil || f.preferences != (id == ""):
		return record{}, Item{}, errUnknown
	}
	r, err := unseal(text)
	if err != nil {
		return record{}, Item{}, err
	}
	item, err := f.describe(id, r)
	return r, item, err
}
