//go:build !js

package term

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"busbar/internal/i18n"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// display is a game on a screen.
type display struct {
	*Game
	screen tcell.Screen
	ink    ink
	// page, unless nil, hides the board and stops the timer.
	page *page

	layout minefield.Layout
	// window is where the board is on the screen, and scroll is the point of the layout at its corner.
	window image.Rectangle
	scroll image.Point
	// following keeps the cursor in the window. The wheel switches it off, and a key on again.
	following bool
	advised   bool

	buttons                   tcell.ButtonMask
	pasting, suspending, done bool
	sinceWin                  time.Duration
}

func newDisplay(game *Game, screen tcell.Screen) *display {
	for r, plain := range map[rune]string{'×': "x", '…': ".", '−': "-", '·': "."} {
		screen.RegisterRuneFallback(r, plain)
	}
	return &display{Game: game, screen: screen, ink: inkFor(screen.Colors()), following: true}
}

// pass moves time on. A long gap was a stop that could not be caught, or a machine asleep.
func (d *display) pass(elapsed time.Duration) {
	const gap, applause = 2 * time.Second, 1200 * time.Millisecond
	switch {
	case d.State() == mines.Won:
		d.sinceWin += elapsed
		d.done = d.done || d.sinceWin > applause
	case d.page == nil && elapsed < gap:
		d.Pass(elapsed)
	}
}

func (d *display) draw() {
	d.screen.Fill(' ', d.ink.plain)
	width, height := d.screen.Size()
	area := image.Rect(0, 1, width, height)
	d.drawTitle(width)

	footer := d.footer(width - 2)
	footer = footer[:min(len(footer), max(height/2, 1))]
	area.Max.Y -= len(footer)
	for i, line := range footer {
		d.write(image.Pt(1, area.Max.Y+i), line)
	}
	if d.page != nil {
		d.drawPage(area)
	} else {
		d.drawBoard(area)
	}
	d.screen.Show()
}

func (d *display) drawTitle(width int) {
	status := line{{d.Words.Phrase("mines.term.status", i18n.With{
		"Left": i18n.Number(int64(d.FlagsLeft())), "Time": minefield.Clock(d.Elapsed()),
	}), d.ink.bar.Bold(true)}}
	d.write(image.Pt(0, 0), line{{strings.Repeat(" ", width), d.ink.bar}})
	d.write(image.Pt(1, 0), line{
		{minefield.Name(d.Words, d.Board()) + "  ", d.ink.bar.Bold(true)}, {minefield.Describe(d.Words, d.Board()), d.ink.bar},
	})
	d.write(image.Pt(width-status.width()-3, 0), append(line{{"  ", d.ink.bar}}, append(status, span{" ", d.ink.bar})...))
}

// footer is the note, where the cursor is, and the keys.
func (d *display) footer(width int) []line {
	if d.page != nil {
		return d.keyed(d.Words.Say(d.page.keys)).wrap(width)
	}
	note := d.Note(d.Words)
	said := line{{note.Headline + "  ", d.ink.tones[note.Tone]}}
	if share, known := d.Share(); known && d.Waiting() {
		said = append(said, span{fmt.Sprintf("%.0f%%  ", 100*share), d.ink.key})
	}
	lines := append(said, span{d.Words.Sentences(note.Sentences...), d.ink.plain}).wrap(width)
	if !d.Saving() {
		lines = append(line{{d.Words.Say("notice.not-saving"), d.ink.key}}.wrap(width), lines...)
	}

	var axes line
	for axis, at := range d.Grid().Coords(d.Cursor()) {
		keys := stepKeys[2*axis:]
		axes = append(axes, span{minefield.Label(axis, at) + nbsp, d.ink.axes[axis/2]})
		axes = append(axes, d.keyed(fmt.Sprintf("[%c%s%c]  ", keys[0], nbsp, keys[1]))...)
	}
	lines = append(lines, axes.wrap(width)...)
	return append(lines, d.keyed(d.keys()).wrap(width)...)
}

func (d *display) keys() string {
	switch state := d.State(); {
	case state == mines.Won:
		return ""
	case d.Cancellable():
		return d.Words.Say("mines.term.keys-waiting")
	case state == mines.NoBoard:
		return d.Words.Say("mines.term.keys-no-board")
	case state == mines.Lost:
		return d.Words.Say(d.guarded("mines.term.keys-lost"))
	default:
		return d.Words.Say(d.guarded("mines.term.keys"))
	}
}

// guarded picks the form of a string that leaves out what a guard does not allow.
func (d *display) guarded(key string) string {
	if d.Guard {
		return key + "-guard"
	}
	return key
}
