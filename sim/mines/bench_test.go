package mines

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"busbar/sim/mines/internal/effort"
)

// floodPlainly is the baseline: a stack of zeros, and a visit to each neighbour of each.
func floodPlainly(g *Game, first int) {
	d := dice(g.setup.Seed)
	mines, numbers := d.scatter(g.grid.Cells(), g.setup.Mines, []int{first}, new(effort.Steps)), make([]int16, g.grid.Cells())
	for cell, mine := range mines {
		if mine {
			for _, near := range g.around(cell) {
				numbers[near]++
			}
		}
	}
	g.set(first, opened)
	for zeros := []int{first}; len(zeros) > 0; {
		cells := g.around(zeros[len(zeros)-1])
		zeros = zeros[:len(zeros)-1]
		for _, near := range cells {
			if g.marks[near] != opened {
				if g.set(near, opened); numbers[near] == 0 {
					zeros = append(zeros, near)
				}
			}
		}
	}
}

// BenchmarkFlood times a new game and its first move, on 10,000 cells and on a million.
func BenchmarkFlood(b *testing.B) {
	for _, sides := range [][]int{{100, 100}, {1000, 1000}, {10, 10, 10, 10}, {32, 32, 32, 32}, {5, 5, 5, 4, 4, 5}, {10, 10, 10, 10, 10, 10}} {
		run := func(name string, open func(*Game, int)) {
			b.Run(fmt.Sprint(sides, name), func(b *testing.B) {
				for b.Loop() {
					g := begun(b, board(10, sides...))
					if open(g, 0); g.open < g.grid.Cells()*9/10 {
						b.Fatalf("only %d cells opened", g.open)
					}
				}
			})
		}
		run("", (*Game).Open)
		run("/baseline", floodPlainly)
	}
}

// timed reports the median and the longest of the times that it is given.
type timed []time.Duration

func (t *timed) add(work func()) {
	start := time.Now()
	work()
	*t = append(*t, time.Since(start))
}

func (t *timed) report(b *testing.B, of string) {
	slices.Sort(*t)
	b.ReportMetric((*t)[len(*t)/2].Seconds()*1000, "ms/median-"+of)
	b.ReportMetric((*t)[len(*t)-1].Seconds()*1000, "ms/longest-"+of)
}

// BenchmarkNoGuess lays boards from their middle. The baseline deals until one needs no guess.
func BenchmarkNoGuess(b *testing.B) {
	for _, setup := range []Setup{board(99, 30, 16).from(0, 255), board(130, 30, 16).from(0, 255), board(12, 4, 4, 4, 4).from(0, 85)} {
		b.Run(fmt.Sprint(setup.Sides, setup.Mines), func(b *testing.B) {
			var boards timed
			for b.Loop() {
				setup.Seed++
				boards.add(func() {
					if begun(b, setup.noGuess()).State() == NoBoard {
						b.Fatalf("seed %d has no board", setup.Seed)
					}
				})
			}
			boards.report(b, "board")
		})
		b.Run(fmt.Sprint(setup.Sides, setup.Mines, "/baseline"), func(b *testing.B) {
			var boards timed
			g := begun(b, setup)
			s := search{grid: g.grid, count: setup.Mines, first: setup.First, steps: &effort.Steps{Budget: 1 << 62}}
			s.closed, s.spared = blank(setup, nil).View(), slices.Sorted(slices.Values(append(g.around(s.first), s.first)))
			for b.Loop() {
				boards.add(func() {
					for left := 1; left > 0; _, left = s.play() {
						s.mines = s.dice.scatter(g.grid.Cells(), s.count, s.spared, new(effort.Steps))
					}
				})
			}
			boards.report(b, "board")
		})
	}
}
