//go:build !js

package term

import (
	"fmt"
	"image"
	"strings"

	"busbar/internal/minefield"
)

// page is text that takes the board's place.
type page struct {
	paragraphs []line
	// keys is the string that lists them.
	keys    string
	scroll  int
	isPause bool
}

func (d *display) show(title string, paragraphs ...line) {
	heading := line{{d.Words.Say(title), d.ink.tones[minefield.Plain]}}
	d.page = &page{paragraphs: append([]line{heading, nil}, paragraphs...), keys: "mines.term.keys-page"}
}

// said is a string's lines, each as a paragraph.
func (d *display) said(key string) (paragraphs []line) {
	for text := range strings.SplitSeq(d.Words.Say(key), "\n") {
		paragraphs = append(paragraphs, d.keyed(text))
	}
	return paragraphs
}

func (d *display) pause() {
	d.show("menu.paused", d.said("mines.term.paused")...)
	d.page.keys, d.page.isPause = d.guarded("mines.term.keys-paused"), true
}

func (d *display) showHelp() {
	paragraphs := append(d.said("mines.term.help"), d.said(d.guarded("mines.term.help-more"))...)
	for _, key := range []string{"mines.help.rules", "mines.help.slices", "mines.help.neighbours", "mines.help.chords", "mines.term.legend"} {
		paragraphs = append(paragraphs, nil, line{{d.Words.Say(key), d.ink.plain}})
	}
	d.show("mines.help.title", paragraphs...)
}

func (d *display) showBestTimes() {
	var rows []line
	for _, best := range d.BestTimes() {
		rows = append(rows, line{
			{fmt.Sprintf("%10s  ", minefield.Stopwatch(best.Time)), d.ink.key},
			{minefield.Name(d.Words, best.Board) + "  ", d.ink.tones[minefield.Plain]}, {minefield.Describe(d.Words, best.Board), d.ink.plain},
		})
	}
	if len(rows) == 0 {
		rows = d.said("mines.times-none")
	}
	d.show("mines.times", rows...)
}

func (d *display) showCode() {
	code := d.Setup().Code()
	d.screen.SetClipboard([]byte(code))
	d.show("mines.term.code", line{{code, d.ink.key}}, nil, d.said("mines.term.code-note")[0], line{{"busbar mines --code " + code, d.ink.plain}})
}

func (d *display) drawPage(area image.Rectangle) {
	const widest = 92
	area.Min.Y++
	width := min(area.Dx()-2, widest)
	var lines []line
	for _, paragraph := range d.page.paragraphs {
		lines = append(lines, paragraph.wrap(width)...)
	}
	rows := max(area.Dy(), 0)
	d.page.scroll = max(min(d.page.scroll, len(lines)-rows), 0)
	lines = lines[d.page.scroll:]
	for i, l := range lines[:min(len(lines), rows)] {
		d.write(area.Min.Add(image.Pt((area.Dx()-width)/2, i)), l)
	}
	if len(lines) > rows {
		d.write(area.Max.Sub(image.Pt(1, 1)), line{{"↓", d.ink.key}})
	}
}
