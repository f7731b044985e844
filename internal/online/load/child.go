// Package load measures a server under many real connections. It starts the
// server itself, on loopback, and takes no address, so it cannot be aimed at another.
package load

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"sync"

	"busbar/internal/online/wire"
)

// Child is this program run again as a server, so that its CPU time and memory are its own.
type Child struct {
	// Address is its host and port.
	Address string
	// Stop kills it, and deletes its data folder.
	Stop func()
}

// StartServer runs `busbar serve` on a temporary data folder, with any further flags.
func StartServer(ctx context.Context, flags ...string) (*Child, error) {
	data, err := os.MkdirTemp("", "busbar-load-")
	if err != nil {
		return nil, err
	}
	tidy := func() { _ = os.RemoveAll(data) } // at worst it stays among the temporary files
	child, err := startChild(ctx, append([]string{"serve", "--listen", loopback, "--data", data}, flags...), tidy)
	if err != nil {
		tidy()
	}
	return child, err
}

const loopback = "127.0.0.1:0"

// listening matches the line of a child's log that gives its address.
var listening = regexp.MustCompile(`msg=listening url=http://(127\.0\.0\.1:\d+)/`)

func startChild(ctx context.Context, args []string, tidy func()) (*Child, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(ctx)
	command := exec.CommandContext(ctx, program, args...)
	log, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		kill()
		return nil, err
	}
	child := &Child{Stop: sync.OnceFunc(func() {
		kill()
		_ = command.Wait() // it says only that the child was killed
		tidy()
	})}
	if child.Address, err = awaitAddress(log); err != nil {
		child.Stop()
		return nil, err
	}
	go func() { _, _ = io.Copy(io.Discard, log) }() // a full pipe would stall the child
	return child, nil
}

func awaitAddress(log io.Reader) (string, error) {
	last := errors.New("it said nothing")
	for lines := bufio.NewScanner(log); lines.Scan(); last = errors.New(lines.Text()) {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			return found[1], nil
		}
	}
	return "", fmt.Errorf("the server did not start: %w", last)
}

// URL is that of its WebSocket.
func (c *Child) URL() string { return "ws://" + c.Address + wire.Path }
