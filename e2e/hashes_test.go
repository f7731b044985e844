package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"busbar/assets"
)

func TestSameHashesNativelyAndInWasm(t *testing.T) {
	solutions := map[string]string{}
	for _, level := range assets.Campaign() {
		solutions[level.Key] = solution(t, level.Key)
	}
	input, err := json.Marshal(solutions)
	check(t, err)

	got := strings.Split(runWasm(t, buildWasm(t, "./e2e/hashes"), string(input)), "\n")
	native := command(t, nil, build(t, "./e2e/hashes"))
	native.Stdin = strings.NewReader(string(input))
	want := strings.Split(output(t, native), "\n")

	if len(got) != len(want) || len(want) <= len(solutions) {
		t.Fatalf("there are %d lines from wasm and %d natively", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("the first difference is\nwasm:   %s\nnative: %s", got[i], want[i])
		}
	}
	t.Logf("%d hashes agree", len(want)-1)
}
