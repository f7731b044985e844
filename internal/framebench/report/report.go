// Package report is what framebench measures, and the table that sets one build beside another.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// budget is the time that a frame has at 60 fps.
const budget = time.Second / 60

// Frame is the CPU time that one took.
type Frame struct{ Update, Draw time.Duration }

func (f Frame) cost() time.Duration { return f.Update + f.Draw }

// Span is how long some frames last on a display of 60 Hz, where none is shorter than the budget.
func Span(frames []Frame) (span time.Duration) {
	for _, frame := range frames {
		span += max(frame.cost(), budget)
	}
	return span
}

// Step is a part of a script.
type Step struct {
	Name      string
	Frames    []Frame
	Allocated uint64 // bytes
	// Shown is the time from asking for something until it showed, and Settled until every figure was known as well.
	Shown, Settled time.Duration
	// Loading is for the frames that open a level. They are listed, but none counts as the worst of play.
	Loading bool
	// Impossible means that the game does not offer what the step would do.
	Impossible bool
}

// Run is one play of a script.
type Run struct {
	Steps  []Step
	Memory uint64 // bytes, at the peak
}

// Build is the runs of one version of the game.
type Build struct {
	Name string
	Runs []Run
}

// pooled is a step with the frames of every run, and the longest of their waits.
func (b Build) pooled(index int) Step {
	all := b.Runs[0].Steps[index]
	for _, run := range b.Runs[1:] {
		step := run.Steps[index]
		all.Frames, all.Allocated = slices.Concat(all.Frames, step.Frames), all.Allocated+step.Allocated
		all.Shown, all.Settled = max(all.Shown, step.Shown), max(all.Settled, step.Settled)
	}
	return all
}

// Print writes a row for each step of each build. They must have played the same script.
func Print(out io.Writer, builds ...Build) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "times in ms\t\tframes\tUpdate\tDraw\tboth: p99\tworst\tlate\tkB a frame\tshown in\tsettled in\t")
	for index, step := range builds[0].Runs[0].Steps {
		for _, build := range builds {
			fmt.Fprintf(table, "%s\t%s\t%s\t\n", step.Name, build.Name, strings.Join(build.pooled(index).cells(), "\t"))
			step.Name = ""
		}
	}
	for _, build := range builds {
		fmt.Fprintln(table, strings.TrimSpace(build.Name+" "+build.verdict()))
	}
	return table.Flush()
}

func (s Step) cells() []string {
	if s.Impossible || len(s.Frames) == 0 {
		return append([]string{"cannot"}, make([]string, 8)...)
	}
	var sum Frame
	for _, frame := range s.Frames {
		sum.Update, sum.Draw = sum.Update+frame.Update, sum.Draw+frame.Draw
	}
	costs := s.costs()
	count := len(costs)
	return []string{
		fmt.Sprint(count), ms(sum.Update/time.Duration(count), 2), ms(sum.Draw/time.Duration(count), 2),
		ms(costs[(count*99+99)/100-1], 1), ms(costs[count-1], 1), fmt.Sprint(late(costs)),
		fmt.Sprintf("%.1f", float64(s.Allocated)/1000/float64(count)), ms(s.Shown, 0), ms(s.Settled, 0),
	}
}

// costs are in rising order.
func (s Step) costs() (costs []time.Duration) {
	for _, frame := range s.Frames {
		costs = append(costs, frame.cost())
	}
	slices.Sort(costs)
	return costs
}

// late counts the costs that are over the budget.
func late(sorted []time.Duration) int {
	inTime, _ := slices.BinarySearch(sorted, budget+1)
	return len(sorted) - inTime
}

func (b Build) verdict() string {
	var worst time.Duration
	var where string
	var over, count int
	for index := range b.Runs[0].Steps {
		step := b.pooled(index)
		if costs := step.costs(); len(costs) > 0 && !step.Loading {
			if over, count = over+late(costs), count+len(costs); slices.Max(costs) > worst {
				worst, where = slices.Max(costs), step.Name
			}
		}
	}
	var memory uint64
	for _, run := range b.Runs {
		memory = max(memory, run.Memory)
	}
	return fmt.Sprintf("worst frame of play: %s ms, in %q. Over %s ms: %d of %d. Peak memory: %d MB.", ms(worst, 1), where, ms(budget, 1), over, count, memory/1e6)
}

func ms(d time.Duration, decimals int) string {
	if d == 0 {
		return ""
	}
	return fmt.Sprintf("%.*f", decimals, d.Seconds()*1000)
}
