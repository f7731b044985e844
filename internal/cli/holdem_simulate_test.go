package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// simulated reads the JSON by the keys that are promised.
type simulated struct {
	Policy      string                        `json:"policy"`
	ChipsStart  int                           `json:"chips_start"`
	ChipsEnd    int                           `json:"chips_end"`
	Hands       int                           `json:"hands"`
	LongestWait *int                          `json:"longest_wait_hands"`
	Ranking     []struct{ Place, Player int } `json:"ranking"`
}

func simulateJSON(t *testing.T, flags string) (result simulated, text string) {
	t.Helper()
	text, stderr, status := busbar(strings.Fields("holdem simulate --json " + flags)...)
	if err := json.Unmarshal([]byte(text), &result); err != nil || status != 0 {
		t.Fatalf("%s: status %d, %v, %s", flags, status, err, stderr)
	}
	return result, text
}

func TestSimulateKeepsEveryChipAndRanksEveryPlayer(t *testing.T) {
	for _, players := range []int{2, 10, 19, 28} {
		for _, policy := range []string{"stacks", "balanced"} {
			got, text := simulateJSON(t, fmt.Sprintf("--players %d --seed 3 --policy %s", players, policy))
			ranked := map[int]bool{}
			for i, line := range got.Ranking {
				if line.Place == i+1 {
					ranked[line.Player] = true
				}
			}
			if got.ChipsStart != players*10_000 || got.ChipsEnd != got.ChipsStart || len(ranked) != players ||
				got.Hands == 0 || *got.LongestWait > 3 || got.Policy != policy {
				t.Errorf("%d players, %s: %s", players, policy, text)
			}
		}
	}
}

func TestSimulateFollowsItsSeed(t *testing.T) {
	first, text := simulateJSON(t, "--players 12 --seed 1")
	_, again := simulateJSON(t, "--players 12 --seed 1")
	other, _ := simulateJSON(t, "--players 12 --seed 2")
	if text != again || fmt.Sprint(first.Ranking) == fmt.Sprint(other.Ranking) {
		t.Errorf("seed 1 gave\n%s and\n%s and seed 2 ranked %v", text, again, other.Ranking)
	}
}

func TestSimulateTakesASetupFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "night.toml", "name = 'Night'\nstarts = '2001-01-01 20:00'\nstack = 500\nfill_to = 7\npolicy = 'balanced'")
	if got, text := simulateJSON(t, "--config night.toml"); got.ChipsEnd != 3500 || got.Policy != "balanced" {
		t.Errorf("got %s", text)
	}
	text, _, _ := busbar("holdem", "simulate", "--config", "night.toml", "--players", "4", "--policy", "stacks")
	for _, want := range []string{"Night: 4 players, seed 1, policy stacks\n", "2000 at the start, 2000 at the end", "\n4 "} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestSimulateRefusesBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "bad.toml", "stak = 500")
	fails(t, "--players must be from 2 to 50000, not 1", "holdem", "simulate", "--players", "1")
	fails(t, "--players must be from 2 to 50000, not 50001", "holdem", "simulate", "--players", "50001")
	fails(t, `unknown policy "fair": use one of stacks, balanced`, "holdem", "simulate", "--policy", "fair")
	fails(t, `bad.toml: unknown key "stak"`, "holdem", "simulate", "--config", "bad.toml")
	fails(t, "none.toml: ", "holdem", "simulate", "--config", "none.toml")
}
