package cardroom

import (
	"fmt"
	"strings"
	"testing"

	"busbar/sim/tourney"
)

func TestNoTwoEntrantsHaveOneName(t *testing.T) {
	h, err := New(Default("Names"), SeedKey(1))
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(err)
	enter := func(account, name, want string) {
		t.Helper()
		check(h.Apply(tourney.Command{Kind: tourney.Register, Account: account, Name: name}))
		if got, _ := h.Entrant(h.Find(account)); got.Name != want {
			t.Errorf("%s entered as %q, want %q", name, got.Name, want)
		}
	}
	enter("a", "Al", "Al")
	enter("b", "Al", "Al 2")
	enter("c", "al 2", "al 2 2")
	h, err = Restore(h.Snapshot())
	check(err)
	enter("d", "ＡＬ", "ＡＬ 3")

	check(h.Apply(tourney.Command{Kind: tourney.Withdraw, Player: h.Find("a")}))
	enter("a", "Bo", "Bo")
	enter("e", "Al", "Al")
	enter("f", "Bo", "Bo 2")

	longest := strings.Repeat("雪", tourney.MaxName)
	enter("g", longest, longest)
	enter("h", longest, strings.Repeat("雪", tourney.MaxName-2)+" 2")

	bot := h.bots.name(h.Summary().Entrants + 1)
	enter("i", bot, bot)
	check(h.AddBots(0, 1))
	for i := range 30 {
		check(h.Apply(tourney.Command{Kind: tourney.Register, Account: fmt.Sprint(i), Name: "Al"}))
	}
	seen := map[string]bool{}
	for _, line := range h.Standings(0, 100) {
		if seen[folded(line.Name)] {
			t.Errorf("two entrants are called %s", line.Name)
		}
		seen[folded(line.Name)] = true
	}
}
