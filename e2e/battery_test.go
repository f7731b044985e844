package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// BenchmarkBattery prints the figures of docs/performance.md: the CPU that the first level takes running, and then paused.
func BenchmarkBattery(b *testing.B) {
	b.Run("native", func(b *testing.B) {
		need(b, "xdotool xvfb", "xdotool")
		d := startDisplay(b)
		game := command(b, append(d.env, "BUSBAR_HOME="+b.TempDir()), build(b, "."))
		d.watch = background(b, game)
		d.awaitFrame()
		compareCPU(b, d, func() { d.key("space") }, game.Process.Pid)
	})
	b.Run("chromium", func(b *testing.B) {
		address, tab := serve(b, plainHost(b)), startBrowser(b)
		tab.visit(address)
		tab.holds(`navigator.serviceWorker.controller`)
		processes, err := proto.SystemInfoGetProcessInfo{}.Call(tab.page.Browser())
		check(b, err)
		var all []int
		for _, process := range processes.ProcessInfo {
			all = append(all, process.ID)
		}
		compareCPU(b, tab, func() { check(b, tab.page.Keyboard.Type(input.Space)) }, all...)
	})
}

func compareCPU(b *testing.B, s screen, runOrPause func(), processes ...int) {
	const span, comingToRest = 8 * time.Second, 7 * time.Second
	measure := func() float64 {
		before := cpuTime(b, processes)
		time.Sleep(span)
		return 100 * (cpuTime(b, processes) - before).Seconds() / span.Seconds()
	}
	for range 2 { // the title's first button, and then the levels'
		time.Sleep(2 * time.Second)
		s.key("Enter")
	}
	time.Sleep(2 * time.Second)
	runOrPause()
	running := measure()
	runOrPause()
	time.Sleep(comingToRest)
	paused := measure()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(running, "%core-running")
	b.ReportMetric(paused, "%core-paused")
	b.ReportMetric(paused/running, "paused/running")
}

// cpuTime is the user and system time that some processes have had. One that has ended had none to speak of.
func cpuTime(b *testing.B, processes []int) (total time.Duration) {
	const tick, userField = 10 * time.Millisecond, 11
	if _, err := os.Stat("/proc/self/stat"); err != nil {
		b.Skip("measuring CPU time needs Linux")
	}
	for _, id := range processes {
		stat, err := os.ReadFile(filepath.Join("/proc", strconv.Itoa(id), "stat"))
		if err != nil {
			continue
		}
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
		for _, field := range fields[userField : userField+2] {
			ticks, err := strconv.Atoi(field)
			check(b, err)
			total += time.Duration(ticks) * tick
		}
	}
	return total
}

func TestAStillPageAsksForFewFramesAndWakesOnInput(t *testing.T) {
	address, b := serve(t, plainHost(t)), startSmallBrowser(t)
	_, err := b.page.EvalOnNewDocument(`{
		const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements, ask = requestAnimationFrame
		window.asked = 0
		gl.drawElements = function (...args) { window.drawnAt = asked; draw.apply(this, args) }
		window.requestAnimationFrame = (callback) => { asked++; return ask(callback) }
	}`)
	check(t, err)
	b.visit(address)
	b.holds(`asked > drawnAt + 15`)
	if frames := b.call(`async () => {
		const before = asked, began = performance.now()
		await new Promise((resolve) => setTimeout(resolve, 2000))
		return (asked - before) / (performance.now() - began) * 1000
	}`).Num(); frames > 5 {
		t.Errorf("the title at rest asks for %.1f frames a second", frames)
	}
	b.call(`() => { window.restedAt = asked }`)
	b.key("Enter")
	b.holds(`drawnAt >= restedAt`)
}
