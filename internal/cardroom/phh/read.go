// Package phh reads and writes no-limit Hold'em hands in the Poker Hand History
// format. A .phh file is one hand in TOML, and a .phhs file has a table for each.
package phh

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"busbar/internal/typed"
	"busbar/sim/holdem"
)

// noLimitHoldem is the only variant that is played here.
const noLimitHoldem = "NT"

// Hand is a hand, and what a history says about it.
type Hand struct {
	View *holdem.View
	// Event, Number and Players may be left empty. Players has a name for each of the view's.
	Event   string
	Number  int
	Players []string
	// Decimals is 0 unless the amounts have fractions.
	Decimals Decimals
	// UnknownStacks are the players whose stack is written as inf. In the view each starts with holdem.MaxChips.
	UnknownStacks holdem.PlayerSet
}

// Entry is one hand of a file, played through.
type Entry struct {
	// Name is the hand's table in a .phhs file. A lone hand has its Number, or 1.
	Name string
	Hand
	// Recorded are the file's own finishing stacks, if it has them. They may split a chip.
	Recorded []float64
}

// Stacks are the chips that the players finished with, by the rules.
func (h Hand) Stacks() []holdem.Chips {
	stacks := make([]holdem.Chips, len(h.View.Players))
	for i, p := range h.View.Players {
		stacks[i] = p.Stack
	}
	return stacks
}

// Agrees reports whether each known stack is less than a chip from the recorded one, as an odd chip may leave it.
func (e Entry) Agrees() bool {
	if len(e.Recorded) != len(e.View.Players) {
		return false
	}
	one := e.Decimals.chipsInOne()
	for i, stack := range e.Stacks() {
		if near := float64(stack-1)/one < e.Recorded[i] && e.Recorded[i] < float64(stack+1)/one; !near && !e.UnknownStacks.Has(i) {
			return false
		}
	}
	return true
}

// Read plays each hand of a file in turn. A hand at fault comes with only its Name and a
// *typed.Error, and the rest still follow. A fault of the whole file comes alone, with no Name.
func Read(file string, data []byte) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		lines, err := typed.Lines(data)
		if err != nil {
			yield(Entry{}, &typed.Error{File: file, Err: err})
			return
		}
		empty := true
		for part := range sections([]byte(strings.Join(lines, "\n"))) {
			if empty = false; !yield(part.read(file)) {
				return
			}
		}
		if empty {
			yield(Entry{}, &typed.Error{File: file, Err: errors.New("there is no hand in the file")})
		}
	}
}

func (s section) read(file string) (Entry, error) {
	var entry Entry
	table, line, err := s.decode()
	if err == nil {
		entry, err = play(&fields{table: table})
	}
	name := cmp.Or(s.name, fmt.Sprint(cmp.Or(entry.Number, 1)))
	if err != nil {
		return Entry{Name: name}, &typed.Error{File: file, Line: line, Err: fmt.Errorf("hand %.40s: %w", name, err)}
	}
	entry.Name = name
	return entry, nil
}

// play returns the entry's Number even with an error, to name the hand by.
func play(f *fields) (entry Entry, err error) {
	// What does not bear on the play is taken if it makes sense, and otherwise let be.
	entry.Event, _ = f.table["event"].(string)
	if number, ok := f.table["hand"].(int64); ok {
		entry.Number = int(number)
	}
	entry.Players, _ = listOf(asText)(f.table["players"])
	entry.Recorded, _ = listOf(asNumber)(f.table["finishing_stacks"])

	if variant := field(f, "variant", asText); f.err == nil && !strings.EqualFold(strings.TrimSpace(variant), noLimitHoldem) {
		return entry, fmt.Errorf("the variant is %s, and Busbar plays only %q, no-limit Texas Hold'em", typed.Quote(variant), noLimitHoldem)
	}
	setup, actions := entry.readSetup(f)
	if f.err != nil {
		return entry, f.err
	}
	if len(entry.Players) != len(setup.Stacks) {
		entry.Players = nil
	}
	entry.View, err = entry.replay(setup, actions)
	return entry, err
}
