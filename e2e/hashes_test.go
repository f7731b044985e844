package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"busbar/assets"
)

// platforms is those whose arithmetic could differ from amd64's. run takes a program that was built in env.
var platforms = []struct {
	name string
	env  []string
	run  func(t testing.TB, program, stdin string, args ...string) string
}{
	{"wasm", []string{"GOOS=js", "GOARCH=wasm"}, runWasm},
	{"arm64", []string{"GOOS=linux", "GOARCH=arm64"}, runEmulated},
}

func runEmulated(t testing.TB, program, stdin string, args ...string) string {
	t.Helper()
	emulator := command(t, nil, need(t, "qemu-user", "qemu-aarch64"), append([]string{program}, args...)...)
	emulator.Stdin = strings.NewReader(stdin)
	return output(t, emulator)
}

func TestSameHashesOnEveryPlatform(t *testing.T) {
	solutions := map[string]string{}
	for _, level := range assets.Campaign() {
		solutions[level.Key] = solution(t, level.Key)
	}
	input, err := json.Marshal(solutions)
	check(t, err)
	native := command(t, nil, build(t, "./e2e/hashes"))
	native.Stdin = strings.NewReader(string(input))
	want := strings.Split(output(t, native), "\n")

	for _, platform := range platforms {
		t.Run(platform.name, func(t *testing.T) {
			got := strings.Split(platform.run(t, build(t, "./e2e/hashes", platform.env...), string(input)), "\n")
			if len(got) != len(want) || len(want) <= len(solutions) {
				t.Fatalf("there are %d lines, and %d natively", len(got), len(want))
			}
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("the first difference is\n%s\nand natively\n%s", got[i], want[i])
				}
			}
		})
	}
}

// A hash sees flows only to the watt, which would hide most differences in a last bit.
func TestSameFlowsToTheBitOnEveryPlatform(t *testing.T) {
	const pinned = "TestBitsAreTheSameOnEveryPlatform"
	for _, platform := range platforms {
		t.Run(platform.name, func(t *testing.T) {
			program := filepath.Join(t.TempDir(), "tests")
			output(t, command(t, platform.env, "go", "test", "-c", "-o", program, "./sim/internal/kirchhoff"))
			if printed := platform.run(t, program, "", "-test.v", "-test.run="+pinned); !strings.Contains(printed, "--- PASS: "+pinned) {
				t.Fatal(printed)
			}
		})
	}
}
