// Framebench plays a script in the real window, and prints what each step's frames cost. BenchmarkFrames
// in e2e runs it natively and in a browser, beside a release. docs/performance.md has the method.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/pprof"
	"strings"

	"busbar/internal/framebench/report"
	"busbar/internal/kit/window"
)

var scripts = map[string]func() (script, error){
	"level": panLevel, "crowd": panCrowd, "site": panSite, "builder": buildOnSite, "campus": editCampus,
}

var (
	scriptName = flag.String("script", "builder", "play this `script`: builder, services, factory, site, level, crowd or campus")
	parts      = flag.Int("parts", 10_000, "for builder, services, factory and site, generate a site of `N` parts")
	frames     = flag.Int("frames", 200, "for site, level and crowd, measure `N` frames of each view")
	asJSON     = flag.Bool("json", false, "print every frame's times as JSON, and no table")
	cpuProfile = flag.String("cpuprofile", "", "write a CPU profile to `file`, with each step's name as a label")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	prepare, ok := scripts[*scriptName]
	if !ok {
		return fmt.Errorf("there is no script %q", *scriptName)
	}
	if *frames < 1 {
		return errors.New("-frames must be at least 1")
	}
	script, err := prepare()
	if err != nil {
		return err
	}
	if runtime.GOOS != "js" { // a browser is started with an empty store
		home, err := os.MkdirTemp("", "framebench")
		if err = errors.Join(err, os.Setenv("BUSBAR_HOME", home)); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(home) }()
	}
	if *cpuProfile != "" {
		file, err := os.Create(*cpuProfile)
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	p := newPlayer(script)
	// A script that fails still shows how far it got.
	err = errors.Join(window.Run(p), p.err)
	result := report.Run{Steps: p.steps, Memory: peakMemory()}
	if *asJSON {
		return errors.Join(err, json.NewEncoder(os.Stdout).Encode(result))
	}
	return errors.Join(err, report.Print(os.Stdout, report.Build{Runs: []report.Run{result}}))
}

// peakMemory prefers the kernel's figure, which counts the graphics driver too.
func peakMemory() uint64 {
	status, _ := os.ReadFile("/proc/self/status")
	for line := range strings.Lines(string(status)) {
		var kibibytes uint64
		if _, err := fmt.Sscanf(line, "VmHWM: %d", &kibibytes); err == nil {
			return kibibytes * 1024
		}
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys
}
