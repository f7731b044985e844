package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"busbar/internal/framebench/report"
)

var (
	baseline      = flag.String("baseline", "a9d7791", "set BenchmarkFrames beside this `commit`, or with \"\" beside none")
	framesProfile = flag.String("frames-profile", "", "write a CPU profile of BenchmarkFrames to `file`: pprof's natively, and Chromium's in wasm")
)

const framebench = "internal/framebench"

// BenchmarkFrames prints the tables of docs/performance.md. The release and the present game take turns, for as many
// rounds as -benchtime says. Each run has a process of its own, so that its peak memory is its own.
func BenchmarkFrames(b *testing.B) {
	campus, err := os.ReadFile(filepath.Join(root, framebench, "testdata", "campus.json"))
	check(b, err)
	moves := solution(b, "the-port")
	trees := []tree{{name: "present", folder: root, profile: *framesProfile}}
	if *baseline != "" {
		trees = append(trees, tree{name: "release", folder: checkOut(b, *baseline)})
	}
	for _, platform := range []struct {
		name, parts string
		build       func(tree, testing.TB) benchmark
	}{{"native", "100000", tree.native}, {"wasm", "10000", tree.wasm}} {
		b.Run(platform.name, func(b *testing.B) {
			var programs []benchmark
			for _, t := range trees {
				programs = append(programs, platform.build(t, b))
			}
			for _, script := range []struct{ name, stdin string }{
				{"level", moves}, {"site", ""}, {"crowd", moves}, {"builder", ""}, {"services", ""}, {"factory", ""}, {"campus", string(campus)},
			} {
				b.Run(script.name, func(b *testing.B) {
					programs := programs
					if script.name == "services" || script.name == "factory" { // which the release has none of
						programs = programs[:1]
					}
					builds := make([]report.Build, len(programs))
					for b.Loop() {
						for i, play := range programs {
							var run report.Run
							check(b, json.Unmarshal([]byte(play(b, script.stdin, "-json", "-script", script.name, "-parts", platform.parts)), &run))
							builds[i] = report.Build{Name: trees[i].name, Runs: append(builds[i].Runs, run)}
						}
					}
					b.ReportMetric(0, "ns/op") // the whole run's time means nothing
					fmt.Println()
					check(b, report.Print(os.Stdout, builds...))
				})
			}
		})
	}
}

// tree is a copy of the project's source.
type tree struct {
	name, folder string
	// profile, unless empty, is the file for a CPU profile.
	profile string
}

// benchmark runs a build of framebench, and returns what it printed.
type benchmark func(t testing.TB, stdin string, args ...string) string

// checkOut takes a commit out of git, and lays the present framebench over its own.
func checkOut(t testing.TB, commit string) (folder string) {
	folder = t.TempDir()
	output(t, command(t, nil, "bash", "-c", `set -eo pipefail
		git archive "$1" | tar -x -C "$2"
		rm -r "$2/$3"
		cp -R "$3" "$2/$3"
		cp "$3/testdata/adapter.go" "$2/$3"`, "-", commit, folder, framebench))
	return folder
}

// build uses the flags that the tree's build.sh gives the game. Only a profile needs the names of functions.
func (s tree) build(t testing.TB, env ...string) (program string) {
	program = filepath.Join(t.TempDir(), "program.exe")
	if s.profile == "" {
		env = append(env, "STRIP=-s -w")
	}
	cmd := command(t, env, "bash", "-c", `[[ $GOOS == js ]] && eval "$(tr '\n' ' ' <build.sh | grep -o 'small=([^)]*)')"
		go build -trimpath "${small[@]}" -ldflags="$STRIP" -o "$1" "./$2"`, "-", program, framebench)
	cmd.Dir = s.folder
	output(t, cmd)
	return program
}

func (s tree) native(t testing.TB) benchmark {
	program := s.build(t)
	return func(t testing.TB, stdin string, args ...string) string {
		cmd := command(t, startDisplay(t).env, program, append(args, "-cpuprofile", s.profile)...)
		cmd.Stdin = strings.NewReader(stdin)
		return output(t, cmd)
	}
}

// shadeNothing has WebGL take every call and fill no pixel. That is a GPU's work, and without one it would take the game's cores.
const shadeNothing = `() => {
	const getContext = HTMLCanvasElement.prototype.getContext
	HTMLCanvasElement.prototype.getContext = function (...args) {
		const gl = getContext.apply(this, args)
		gl?.enable?.(gl.RASTERIZER_DISCARD)
		return gl
	}
}`

// driverLast keeps the graphics driver from taking a core in the middle of a frame. The launcher needs the other two flags.
var driverLast = []string{"--gpu-launcher=chrt --idle 0", "--no-zygote", "--no-sandbox"}

func (s tree) wasm(t testing.TB) benchmark {
	chromium(t)
	program := s.build(t, "GOOS=js", "GOARCH=wasm")
	return func(t testing.TB, stdin string, args ...string) string {
		b := openWasm(t, program, driverLast...)
		defer func() { _ = b.page.Browser().Close() }() // or it would share the cores with the next
		b.call(shadeNothing)
		if s.profile != "" {
			defer b.profile(s.profile)()
		}
		return b.run(stdin, args...)
	}
}
