package ui

import (
	"fmt"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
)

// popup is the open list of a Picker, which floats over everything.
type popup struct {
	id      string
	owner   geom.Rect
	labels  []string
	current int
	picked  int // -1 until one is
	frame   int64
	shown   bool // its current option has been scrolled to
}

// Picker is a button that opens a list. It shows label, and returns the index of a newly picked option.
// current is the option to mark, or -1.
func (f *Frame) Picker(id string, r geom.Rect, label string, current int, labels []string) (picked int, ok bool) {
	p := &f.popup
	if f.Card(id, r, look.Floor, look.Wall) {
		*p = popup{id: id, labels: labels, current: current, picked: -1}
		if f.focus.id == id {
			f.focus.trail = append(f.focus.trail, id)
			f.Focus(p.row(max(current, 0)))
		}
	}
	inside := r.Inset(10, 0)
	f.Icon(look.Down, inside.CutRight(14).Centre(), 14, look.Muted)
	f.Label(label, inside, Strong.Sized(13))
	if p.id != id {
		return 0, false
	}
	if p.owner, p.frame = r, f.frames; p.picked < 0 {
		return 0, false
	}
	picked, *p = p.picked, popup{}
	return picked, true
}

func (p *popup) row(index int) string { return fmt.Sprint(p.id, "/", index) }

func (f *Frame) drawPopup() {
	const rim, narrowest = 5, 170
	p := &f.popup
	if p.id == "" || p.frame != f.frames || f.Backdrop("popup").Clicked() || f.popupKeys.Did(input.Cancel) {
		*p = popup{}
		return
	}
	room, rowHeight := f.Bounds().Inset(Gap, Gap), f.Reach(27)
	r := geom.R(p.owner.X, p.owner.Max().Y+2, max(p.owner.W, narrowest), min(float64(len(p.labels))*rowHeight+2*rim, room.H)).Within(room)
	f.Plate(r, 8, look.Raised, look.Faint)
	f.Scroll("popup", r.Inset(rim+Gap, rim), func(c *Column) {
		for i, label := range p.labels {
			row, style := c.Take(rowHeight).Inset(-rim, 0), Body.In(look.Ink)
			if f.click(f.Target(p.row(i), row).Clicked()) {
				p.picked = i
			}
			if f.Hovers(p.row(i)) {
				f.Fill(row, 5, look.Wall)
			}
			if i == p.current {
				style = Strong.Sized(13).In(look.Teal)
			}
			if i == p.current && !p.shown {
				c.ScrollTo(row.Move(geom.V(0, 2*rowHeight)))
			}
			f.Label(label, row.Inset(rim, 0), style)
		}
		c.Space(Gap)
	})
	p.shown = true
}
