package board

import (
	"math"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// finder is the dialog that finds a part by its name.
type finder struct {
	text  string
	found understudy.Question[string, plan.Found]
	// entered means that Enter was pressed, and waits for the answer.
	entered bool
}

func (b *Board) drawFinder(f *ui.Frame, world *sim.World) {
	const mostListed = 30
	d := &b.finder
	b.inDialog(f, "finder", "find.title", 440, func(c *ui.Column) {
		c.Space(4)
		// A pad's keyboard would cover the list, which is its quicker way.
		field := ui.Field{Text: d.text, Placeholder: c.Say("find.name"), Limit: sim.MaxPartName, Focus: f.Input.Device != input.Pad}
		edit := c.Field("finder/text", c.Strip(ui.FieldHeight(1)), field)
		c.Space(12)
		text := edit.Text
		d.text, d.entered = text, edit.Entered || d.entered && text == d.text
		found, known := d.found.Ask(b.Asker(f, world), text, math.Inf(1), func(world *sim.World) plan.Found { return plan.Find(world, text, mostListed) })
		chosen := -1
		// The list keeps its height, so that the field stays still as the answer changes.
		c.Scroll("finder/list", c.Take(geom.Clamp(c.DialogRoom()-110, 90, 320)), func(c *ui.Column) {
			if known {
				chosen = listFound(c, found, text)
			} else {
				c.Pending("finder/pending", &d.found)
			}
		})
		if c.Space(ui.Gap); !known {
			return
		}
		// With a keyboard on the screen, Enter is also the only way to see the list.
		if d.entered && (found.Total == 1 || found.Total > 1 && !f.Fingered && f.Input.Device != input.Pad) {
			chosen = 0
		}
		if d.entered = false; chosen >= 0 {
			b.shut(findPart)
			b.Visit(world, plan.Part(found.Parts[chosen].ID))
		}
	})
}

// listFound returns the index of the part that was pressed, or -1.
func listFound(c *ui.Column, found plan.Found, text string) (chosen int) {
	chosen = -1
	for i, part := range found.Parts {
		line := c.Phrase("find.row", i18n.With{"Name": part.Name, "Kind": c.Say("tool." + part.Kind.String()), "At": part.At.String()})
		if c.Link("found/"+strconv.Itoa(i), look.PartIcon(part.Kind), look.Soft, line) {
			chosen = i
		}
	}
	switch more := found.Total - int64(len(found.Parts)); {
	case more > 0:
		c.Paragraph(c.Count("find.more", more), ui.Note)
	case found.Total > 0:
	case text == "":
		c.Paragraph(c.Say("find.no-names"), ui.Body)
	default:
		c.Paragraph(c.Say("find.none"), ui.Body)
	}
	c.Space(ui.Gap)
	return chosen
}
