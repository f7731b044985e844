//go:build !js

package term

import (
	"strings"
	"testing"

	"busbar/internal/i18n"
)

// read is the screen as a person sees it, where a wide character covers the cell after it.
func (d *display) read() (rows []string) {
	d.draw()
	width, height := d.screen.Size()
	for y := range height {
		var row strings.Builder
		for x := 0; x < width; {
			cell, _, cells := d.screen.Get(x, y)
			row.WriteString(cell)
			x += max(cells, 1)
		}
		rows = append(rows, strings.TrimSpace(row.String()))
	}
	return rows
}

func TestJapaneseHelpIsWholeAndBreaksProperlyAtAnyWidth(t *testing.T) {
	bare := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for width := 30; width <= 100; width += 7 {
		d, screen := started(t, 10, 9, 9)
		d.Words = i18n.In("ja")
		screen.SetSize(width, 150)
		d.press("?")
		rows := d.read()
		for _, key := range []string{"mines.term.help", "mines.help.slices", "mines.term.legend", "mines.term.keys-page"} {
			if !strings.Contains(bare(strings.Join(rows, "")), bare(d.Words.Say(key))) {
				t.Errorf("at %d columns, %s is not whole in\n%s", width, key, strings.Join(rows, "\n"))
			}
		}
		for _, row := range rows {
			if strings.IndexAny(row, "、。ーッ") == 0 || strings.HasSuffix(row, "[esc]") || strings.HasSuffix(row, "[b]") {
				t.Errorf("at %d columns, a line breaks badly: %s", width, row)
			}
		}
	}
}
