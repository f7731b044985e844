package editor

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// bin takes a small button that deletes something off the right of a row.
func (fm *form) bin(row *geom.Rect) bool {
	pressed := fm.Button(fm.id("delete"), row.CutRight(fm.Reach(32)), ui.Button{Icon: look.Bin, Emphasis: ui.Quiet, Tip: fm.Say("shelf.delete")})
	fm.changed = fm.changed || pressed
	return pressed
}

// add is a button that adds something.
func (fm *form) add(key string) bool {
	pressed := fm.Press(fm.id(key), ui.Button{Label: fm.Say("editor." + key), Icon: look.Plus})
	fm.changed = fm.changed || pressed
	return pressed
}

// each runs the fields of every item of a list, and drops one whose fields return true.
func each[T any](fm *form, name string, items *[]T, fields func(index int, item *T) (deleted bool)) {
	kept := (*items)[:0]
	for i, item := range *items {
		fm.scope = itemScope(name, i)
		if !fields(i, &item) {
			kept = append(kept, item)
		}
	}
	*items, fm.scope = kept, ""
}

// fold is the heading of an item that unfolds. It reports whether the item is open, and whether it is to be deleted.
func (fm *form) fold(index int, title string) (open, deleted bool) {
	r := fm.Strip(34)
	fm.Space(5)
	open, edge := fm.open == index, look.Edge
	if open {
		edge = look.Teal
		fm.reveal(index, r)
	}
	card := r
	if card.CutRight(fm.Reach(32) + 2); fm.Card(fm.id("fold"), card, look.Floor, edge) {
		if fm.open = index; open {
			fm.open = -1
		}
		fm.revealed = -1
	}
	if deleted = fm.bin(&r); deleted {
		fm.open = -1
	}
	style := ui.Strong.Sized(13)
	fm.Text(fm.Abridged(title, card.W-20, style), card.Inset(10, 0).At(0, 0.5), style)
	return open, deleted
}

// reveal scrolls to an item that has just been unfolded, if its fields would be out of view.
func (fm *form) reveal(index int, heading geom.Rect) {
	const usual = 260 // points, of an item and its fields
	heading.H = min(usual, fm.Visible().H-ui.Gap)
	if fm.revealed != index && heading.Intersect(fm.Visible()).H < heading.H-1 {
		fm.ScrollTo(heading)
	}
	fm.revealed = index
}

// focusIfFresh gives the keyboard to the next field, if it belongs to what has just been added.
func (fm *form) focusIfFresh() {
	if fm.fresh {
		fm.fresh = false
		fm.FocusNext()
	}
}
