package plan

import (
	"reflect"
	"slices"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

func TestChangesToTermsAreMergedUnlessTheyClash(t *testing.T) {
	type change func(*sim.Terms)
	name := func(text string) change { return func(t *sim.Terms) { t.Name = text } }
	budget := func(to sim.Optional) change { return func(t *sim.Terms) { t.Budget = to } }
	hint := func(was, text string) change {
		return func(t *sim.Terms) { t.Hints[slices.Index(t.Hints, was)] = text }
	}
	addHint := func(text string) change { return func(t *sim.Terms) { t.Hints = append(t.Hints, text) } }
	dropHint := func(text string) change {
		return func(t *sim.Terms) { t.Hints = slices.DeleteFunc(t.Hints, func(h string) bool { return h == text }) }
	}
	solve := func(line string) change { return func(t *sim.Terms) { t.Solution = append(t.Solution, line) } }
	for what, c := range map[string]struct {
		theirs, mine change
		clash        bool
	}{
		"two settings":            {budget(sim.Some(9)), name("Lab"), false},
		"one name":                {name("Hall"), name("Lab"), true},
		"the same name":           {name("Lab"), name("Lab"), false},
		"a budget and none":       {budget(sim.Optional{}), budget(sim.Some(9)), true},
		"two prices":              {func(t *sim.Terms) { t.Prices[sim.Hub] = sim.Some(1) }, func(t *sim.Terms) { t.Prices[sim.PC] = sim.Some(2) }, false},
		"two hints":               {hint("a", "A"), hint("c", "C"), false},
		"one hint":                {hint("b", "theirs"), hint("b", "mine"), true},
		"a hint that has moved":   {dropHint("a"), hint("c", "C"), false},
		"a hint that has gone":    {dropHint("b"), hint("b", "B"), true},
		"two new hints":           {addHint("d"), addHint("e"), false},
		"two deletions":           {dropHint("a"), dropHint("c"), false},
		"a room's name and place": {func(t *sim.Terms) { t.Rooms[0].Max.X = 5 }, func(t *sim.Terms) { t.Rooms[0].Name = "Lab" }, false},
		"two solutions":           {solve("start"), solve("wait"), true},
	} {
		base := sim.Terms{Budget: sim.Some(5), Hints: []string{"a", "b", "c"}, Rooms: []sim.Room{{Name: "Room"}}}
		wanted, present := base.Clone(), base.Clone()
		c.mine(&wanted)
		c.theirs(&present)
		both := present.Clone()
		merged, ok := MergeTerms(&base, &wanted, &present)
		if !reflect.DeepEqual(present, both) {
			t.Errorf("%s: the merge changed what it was given", what)
		}
		if ok == c.clash {
			t.Errorf("%s: the merge reports %v", what, ok)
		} else if ok {
			if c.mine(&both); !reflect.DeepEqual(merged, both) {
				t.Errorf("%s: the merge is %+v, want %+v", what, merged, both)
			}
		}
	}
}

func TestMergeWithNoRivalOrNoChangeIsExact(t *testing.T) {
	encoded := func(terms sim.Terms) []byte { return sim.Batch{sim.Amend{Terms: terms}}.Encode() }
	for seed := range uint64(200) {
		g := simtest.New(seed)
		a, b, c := g.Level().Terms, g.Level().Terms, g.Level().Terms
		alone, ok := MergeTerms(&a, &b, &a)
		idle, alsoOK := MergeTerms(&a, &a, &b)
		if !ok || !alsoOK || !slices.Equal(encoded(alone), encoded(b)) || !slices.Equal(encoded(idle), encoded(b)) {
			t.Fatalf("seed %d: the merges are %+v and %+v, want %+v", seed, alone, idle, b)
		}
		MergeTerms(&a, &b, &c) // whatever it makes of three strangers, it must not panic
	}
}
