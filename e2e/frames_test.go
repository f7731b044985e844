package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkFrames prints the tables of docs/performance.md. Each site has a process
// of its own, so that its peak memory is its own.
func BenchmarkFrames(b *testing.B) {
	const pkg, largest = "./internal/framebench", "the-port"
	moves := solution(b, largest)
	native := func(args ...string) func(*testing.B) {
		return func(b *testing.B) {
			cmd := command(b, startDisplay(b).env, build(b, pkg), args...)
			cmd.Stdin = strings.NewReader(moves)
			show(b, output(b, cmd))
		}
	}
	wasm := func(args ...string) func(*testing.B) {
		return func(b *testing.B) { show(b, runWasm(b, buildWasm(b, pkg), moves, args...)) }
	}
	b.Run("native/level", native("-level", largest, "-frames", "200"))
	b.Run("native/site", native("-parts", "100000", "-frames", "200"))
	b.Run("native/crowd", native("-level", largest, "-crowd", "-frames", "200"))
	b.Run("wasm/level", wasm("-level", largest, "-frames", "100"))
	b.Run("wasm/site", wasm("-parts", "10000", "-frames", "100"))
	b.Run("wasm/crowd", wasm("-level", largest, "-crowd", "-frames", "100"))
}

func show(b *testing.B, table string) {
	b.ReportMetric(0, "ns/op") // the whole run's time means nothing
	fmt.Printf("\n%s\n", table)
}
