package kirchhoff

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func BenchmarkIsland(b *testing.B) {
	for _, nodes := range []int{2000, 20_000} {
		g := country(int32(nodes))
		var c Circuit
		flows, last := g.solvedBy(&c), len(g.lines)-1
		run := func(name string, change func()) {
			b.Run(fmt.Sprintf("%d/%s", nodes, name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					change()
					c.Solve(g.injected, flows)
				}
			})
		}
		run("solve", func() {})
		run("trip", func() {
			g.lines[last].Down = !g.lines[last].Down
			c.Wire(nodes, g.lines)
		})
		run("edit", func() { c.Wire(nodes, g.lines[:2*last+1-len(c.lines)]) })
		b.Run(fmt.Sprintf("%d/octave", nodes), func(b *testing.B) { timeOctave(b, g) })
	}
}

// timeOctave is the baseline: a sparse Cholesky factoring of the same matrix, with its ordering, and the two triangular solves.
func timeOctave(b *testing.B, g grid) {
	const script = `
		lines = load("lines.txt"); from = lines(:, 1) + 1; to = lines(:, 2) + 1; b = 1 ./ lines(:, 3);
		B = sparse([from; to; from; to], [from; to; to; from], [b; b; -b; -b]); B = B(2:end, 2:end);
		tic; for i = 1:50, [L, ~, order] = chol(B, "lower", "vector"); end; factoring = toc / 50;
		U = L'; injected = rand(rows(B), 1);
		tic; for i = 1:2000, angles = U \ (L \ injected); end; printf("%f %f", factoring * 1e9, toc / 2000 * 1e9);`
	if _, err := exec.LookPath("octave-cli"); err != nil {
		b.Skip("octave-cli is not installed")
	}
	var lines strings.Builder
	for _, line := range g.lines {
		fmt.Fprintln(&lines, line.From, line.To, line.Reactance)
	}
	octave := exec.Command("octave-cli", "--norc", "--eval", script)
	octave.Dir = b.TempDir()
	if err := os.WriteFile(filepath.Join(octave.Dir, "lines.txt"), []byte(lines.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	printed, err := octave.Output()
	if err != nil {
		b.Fatal(err)
	}
	var factoring, solving float64
	if _, err := fmt.Sscan(string(printed), &factoring, &solving); err != nil {
		b.Fatalf("Octave printed %q: %v", printed, err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(factoring, "ns/factoring")
	b.ReportMetric(solving, "ns/solve")
}
