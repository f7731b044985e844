//go:build !js

// Package term is the minesweeper in a terminal.
package term

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"busbar/internal/i18n"
	"busbar/internal/minefield"
	"busbar/internal/work"
)

// Game is what is played in the terminal.
type Game struct {
	*minefield.Session
	Words *i18n.Words
	// Work is the agenda of the session's library. See NewAgenda.
	Work *work.Agenda
	// Guard allows one game and no help: no hints, no second board, no code, and no suspending.
	Guard bool
}

// NewAgenda returns one that leaves the terminal time to draw, and to read its keys.
func NewAgenda() *work.Agenda {
	return &work.Agenda{Spare: func() time.Duration { return 30 * time.Millisecond }}
}

// endings are the signals that would otherwise end the program with the terminal as the game has it.
var endings = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// Play takes over the terminal until a board is cleared, the player leaves, or a signal
// ends the game. It gives the terminal back in every case, a panic included. The Session
// is then the last one played, and has been saved.
func (g *Game) Play() error {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New(g.Words.Say("mines.term.no-terminal"))
	}
	signals := make(chan os.Signal, len(endings)+len(stops))
	signal.Notify(signals, slices.Concat(endings, stops)...)
	defer signal.Stop(signals)

	screen, input, err := openScreen()
	if err != nil {
		return fmt.Errorf("%s: %w", g.Words.Phrase("mines.term.unusable", i18n.With{"Name": os.Getenv("TERM")}), err)
	}
	queue := events(screen)
	defer func() { g.Leave() }()
	defer screen.Fini()
	// Unlike Fini, Suspend lets the parser hand over its last events.
	defer func() { _ = release(screen, input) }()
	screen.EnableMouse()
	screen.EnableFocus()
	screen.EnablePaste()
	return newDisplay(g, screen).run(input, queue, signals)
}

func openScreen() (tcell.Screen, *tty, error) {
	device, err := tcell.NewDevTty()
	if err != nil {
		return nil, nil, err
	}
	input := &tty{Tty: device}
	screen, err := tcell.NewTerminfoScreenFromTty(input)
	if err != nil {
		return nil, nil, err
	}
	return screen, input, screen.Init()
}

// release puts the terminal back as it was found.
func release(screen tcell.Screen, input *tty) error {
	input.hush(true)
	defer input.hush(false)
	return screen.Suspend()
}

// events never holds the terminal's reader up. What does not fit is dropped.
func events(screen tcell.Screen) <-chan tcell.Event {
	queue := make(chan tcell.Event, 1<<14)
	go func() {
		for event := screen.PollEvent(); event != nil; event = screen.PollEvent() {
			select {
			case queue <- event:
			default:
			}
		}
	}()
	return queue
}

func (d *display) run(input *tty, events <-chan tcell.Event, signals <-chan os.Signal) error {
	const tick = 100 * time.Millisecond
	for last := time.Now(); !d.done; {
		if len(events) == 0 {
			d.draw()
		}
		wait := tick
		if !d.Work.Idle() {
			d.Work.Run()
			wait = 0
		}
		var event tcell.Event
		select {
		case event = <-events:
		case caught := <-signals:
			d.done, d.suspending = slices.Contains(endings, caught), slices.Contains(stops, caught)
		case <-time.After(wait):
		}
		now := time.Now()
		d.pass(now.Sub(last))
		last = now
		d.handle(event)
		if err := d.suspendIfAsked(input); err != nil {
			return err
		}
	}
	return nil
}

// suspendIfAsked hands the terminal back to the shell, and returns, paused, when the game is continued.
func (d *display) suspendIfAsked(input *tty) error {
	asked := d.suspending && !d.Guard
	if d.suspending = false; !asked {
		return nil
	}
	d.Save()
	d.pause()
	if err := release(d.screen, input); err != nil {
		return err
	}
	stop()
	return d.screen.Resume()
}
