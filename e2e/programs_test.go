package e2e

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/site/levelfile"
)

const root = ".."

// The size of the game's window, and of the rehearsal's.
const width, height = 1280, 720

// patience only ends a test that has hung. Nothing is expected to come near it.
const patience = 5 * time.Minute

// lifetime is the same for a program that runs through a whole test, with all of its waits.
const lifetime = 3 * patience

func bounded(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), lifetime)
	t.Cleanup(cancel)
	return ctx
}

func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// need returns the first of some programs that is installed.
func need(t testing.TB, debianPackage string, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const lack = "it needs %s. On Debian: sudo apt-get install %s"
	if os.Getenv("CI") == "true" {
		t.Fatalf(lack, names[0], debianPackage)
	}
	t.Skipf(lack, names[0], debianPackage)
	return ""
}

func command(t testing.TB, env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(bounded(t), name, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = root, append(os.Environ(), env...), 10*time.Second
	return cmd
}

// output runs a command to its end.
func output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd, err, out, &complaints)
	}
	return string(out)
}

// background runs a command until the test ends. The function that it returns
// fails the test if the command has stopped by itself.
func background(t testing.TB, cmd *exec.Cmd) (stillRunning func()) {
	t.Helper()
	var said bytes.Buffer
	cmd.Stderr = &said
	// An interrupt lets it stop its own children, and remove its sockets.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	sweep := tether(cmd)
	check(t, cmd.Start())
	stopped := make(chan struct{})
	go func() {
		_ = cmd.Wait() // any end before the test's is a failure, and none after it is
		sweep()
		close(stopped)
	}()
	t.Cleanup(func() { <-stopped })
	return func() {
		t.Helper()
		select {
		case <-stopped:
			t.Fatalf("%s stopped with %v\n%s", cmd.Path, cmd.ProcessState, &said)
		default:
		}
	}
}

// build compiles a program with the flags of build.sh, to share its cache.
func build(t testing.TB, pkg string, env ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	output(t, command(t, env, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", program, pkg))
	return program
}

func solution(t testing.TB, key string) string {
	t.Helper()
	campaign := assets.Campaign()
	level := campaign[slices.IndexFunc(campaign, func(level assets.Level) bool { return level.Key == key })]
	world, err := levelfile.Parse(key, level.File, nil)
	check(t, err)
	return strings.Join(world.Terms().Solution, "\n")
}
