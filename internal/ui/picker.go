package ui

import (
	"fmt"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/look"
)

// popup is the open list of a Picker, which floats over everything.
type popup struct {
	id      string
	owner   geom.Rect
	labels  []string
	current int
	picked  int // -1 until one is
	frame   int64
}

// Picker is a button that opens a list. It shows label, and returns the index of a newly picked option.
// current is the option to mark, or -1.
func (f *Frame) Picker(id string, r geom.Rect, label string, current int, labels []string) (picked int, ok bool) {
	p := &f.popup
	if f.Card(id, r, look.Floor, look.Wall) {
		*p = popup{id: id, labels: labels, current: current, picked: -1}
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

func (f *Frame) drawPopup() {
	const rowHeight, rim, narrowest = 27, 5, 170
	p := &f.popup
	if p.id == "" || p.frame != f.frames || f.Area("popup", f.Bounds()).Clicked() || f.popupKeys.Did(input.Cancel) {
		*p = popup{}
		return
	}
	r := geom.R(p.owner.X, p.owner.Max().Y+2, max(p.owner.W, narrowest), float64(len(p.labels))*rowHeight+2*rim)
	r = r.Within(f.Bounds().Inset(Gap, Gap))
	f.Plate(r, 8, look.Raised, look.Faint)
	r = r.Inset(rim, rim)
	for i, label := range p.labels {
		row, id, style := r.CutTop(rowHeight), fmt.Sprint(p.id, "/", i), Body.In(look.Ink)
		if f.click(f.Area(id, row).Clicked()) {
			p.picked = i
		}
		if f.Hovers(id) {
			f.Fill(row, 5, look.Wall)
		}
		if i == p.current {
			style = Strong.Sized(13).In(look.Teal)
		}
		f.Label(label, row.Inset(8, 0), style)
	}
}
