package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"busbar/internal/kit/ui"
	"busbar/sim"
)

func report(out io.Writer, world *sim.World, results []result) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(out, "%s (%d parts, %s/%s)\n", world.Terms().Name, world.PartCount(), runtime.GOOS, runtime.GOARCH)
	fmt.Fprintln(table, "\tUpdate ms\tDraw ms\tboth ms\tp99 ms\tfps\t")
	for _, r := range results {
		var sum ui.Timing
		var costs []time.Duration
		for _, t := range r.timings {
			sum.Elapsed, sum.Update, sum.Draw = sum.Elapsed+t.Elapsed, sum.Update+t.Update, sum.Draw+t.Draw
			costs = append(costs, t.Update+t.Draw)
		}
		slices.Sort(costs)
		count := float64(len(costs))
		fmt.Fprintf(table, "%s\t%.2f\t%.2f\t%.2f\t%.2f\t%.1f\t\n", r.name, ms(sum.Update)/count, ms(sum.Draw)/count,
			ms(sum.Update+sum.Draw)/count, ms(costs[(len(costs)-1)*99/100]), count/sum.Elapsed.Seconds())
	}
	_ = table.Flush() // as with the lines around it, there is nowhere to say that printing failed
	fmt.Fprintln(out, memory())
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// memory prefers the kernel's figure, which counts the graphics driver too.
func memory() string {
	status, _ := os.ReadFile("/proc/self/status")
	for line := range strings.Lines(string(status)) {
		var kibibytes int64
		if _, err := fmt.Sscanf(line, "VmHWM: %d", &kibibytes); err == nil {
			return fmt.Sprintf("peak resident memory: %d MB", kibibytes*1024/1e6)
		}
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return fmt.Sprintf("memory taken by Go: %d MB", stats.Sys/1e6)
}
