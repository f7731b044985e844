package company

import (
	"strings"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/live"
	"busbar/scenes/board/hud"
)

// noteState is what the player is doing with the notes.
type noteState struct {
	// writing has the keyboard, and unfolded is open among folded ones because it is pointed at.
	writing, unfolded *live.Object
	// before is the text that Escape goes back to.
	before string
	// grip is where on a note it was taken hold of, and dragged whether it has moved since.
	grip    geom.Vec
	dragged bool
}

const (
	noteWidth, notePadding, noteHead = 148, 8, 24
	foldedSide                       = 12
)

var noteStyle = ui.Body.Sized(12.5).In(look.Night)

func (v *view) drawNotes() {
	const mostOpen = 20
	readableZoom := 12.0
	if hud.ShapeOf(v.Frame).Compact() { // an open note would hide much of a small board
		readableZoom = 24
	}
	state := &v.notes
	folded := v.inView.notes > mostOpen || v.board.Camera.Zoom() < readableZoom
	v.inView.notes = 0
	for object, note := range Notes.All(v.Space) {
		at := v.place(note.At)
		if !v.near.Overlaps(geom.R(at.X, at.Y, noteWidth, noteWidth)) || object == state.writing {
			continue
		}
		if v.inView.notes++; !folded {
			v.drawNote(object)
			continue
		}
		square := geom.R(at.X, at.Y, foldedSide, foldedSide)
		if v.Fill(square, 2, look.Player(object.Maker)); state.unfolded == nil && geom.Around(square.Centre(), v.Reach(20), v.Reach(20)).Holds(v.Input.Pointer) {
			state.unfolded = object
		}
	}
	if open := state.unfolded; open != nil {
		if !folded || open.Gone() || open == state.writing || !v.drawNote(open).Inset(-v.Reach(12)/2, -v.Reach(12)/2).Holds(v.Input.Pointer) && !v.Input.Primary.Held {
			state.unfolded = nil
		}
	}
}

// drawPaper draws a note with no text, and returns the whole of it and the part for the text.
func (v *view) drawPaper(object *live.Object, corner geom.Vec, width, textHeight float64) (paper, body geom.Rect) {
	tint := look.Player(object.Maker)
	paper = geom.R(corner.X, corner.Y, width, noteHead+textHeight+notePadding)
	v.Fill(paper.Move(geom.V(2, 3)), 4, look.Night.Fade(0.5))
	v.Fill(paper, 4, tint.Mix(look.White, 0.35))
	body = paper.Inset(notePadding, 0)
	head := body.CutTop(noteHead)
	v.Disc(head.CutLeft(12).At(0.3, 0.5), 3, tint.Mix(look.Night, 0.55))
	head.CutRight(18)
	v.Label(v.names[object.Maker], head, ui.Figure.Sized(10.5).In(tint.Mix(look.Night, 0.72)))
	body.H = textHeight
	return paper, body
}

// drawNote lets its owner drag it, click it to write, or throw it away. Another's note fades under the pointer, and takes no clicks.
func (v *view) drawNote(object *live.Object) (paper geom.Rect) {
	note := Notes.Get(object)
	corner, lines := v.place(note.At), v.wrap(note.Text, noteWidth-2*notePadding, noteStyle)
	height, id := float64(len(lines))*noteStyle.LineHeight(), widget("note", object)
	if object == v.notes.unfolded && corner.X+noteWidth > v.focus.Max().X {
		corner.X += foldedSide - noteWidth // it opens towards the room that there is
	}
	inTheWay := !object.Mine() && object != v.notes.unfolded && geom.R(corner.X, corner.Y, noteWidth, noteHead+height).Holds(v.Input.Pointer)
	v.Faded(v.Appear(id)*(1-0.65*v.Lit(id, inTheWay)), func() {
		var body geom.Rect
		paper, body = v.drawPaper(object, corner, noteWidth, height)
		for _, line := range lines {
			v.Text(line, body.CutTop(noteStyle.LineHeight()).At(0, 0.5), noteStyle)
		}
	})
	if object.Mine() {
		v.handleNote(object, note, paper)
	}
	return paper
}

func (v *view) handleNote(object *live.Object, note Note, paper geom.Rect) {
	const slop = 4
	id, state := widget("note", object), &v.notes
	touch, offset := v.Target(id, paper), v.Input.Pointer.Sub(v.place(note.At))
	made := object.Maker == object.Owner // only the player whose name is on it may change its words
	v.Tip(id, paper, v.Say(map[bool]string{true: "company.note-handle", false: "company.note-minded"}[made]), "")
	if touch.Pressed {
		state.grip, state.dragged = offset, false
	}
	if touch.Hovered || touch.Held {
		v.Cursor = ui.Grab
	}
	if touch.Held && (state.dragged || offset.Sub(state.grip).Len() > slop) {
		pointer := geom.Around(v.Input.Pointer, 0, 0).Within(v.focus).Min()
		note.At, state.dragged = v.board.Camera.ToBoard(pointer.Sub(state.grip)), true
		Notes.Set(object, note)
	}
	if touch.Clicked() && !state.dragged && made {
		state.writing, state.before = object, note.Text
	}
	state.dragged = state.dragged && !touch.Released
	bin, binID := geom.R(paper.Max().X-noteHead, paper.Y, noteHead, noteHead), widget("bin", object)
	v.Icon(look.Bin, bin.Centre(), 14, look.Night.Fade(0.55+0.45*v.Lit(binID, v.Hovers(binID))))
	v.Tip(binID, bin, v.Say("company.note-delete"), "")
	if v.Target(binID, bin).Clicked() {
		object.Destroy()
	}
}

// writeNote shows the others each letter as it is typed. A note that is left empty is thrown away.
func (v *view) writeNote(object *live.Object) {
	const width, lines = 220, 4
	if !object.Mine() {
		v.notes.writing = nil
		return
	}
	note := Notes.Get(object)
	corner := v.place(note.At)
	corner = geom.R(corner.X, corner.Y, width, noteHead+ui.FieldHeight(lines)+notePadding).Within(v.focus.Intersect(v.Uncovered())).Min()
	_, body := v.drawPaper(object, corner, width, ui.FieldHeight(lines))
	edit := v.Field("note/text", body, ui.Field{Text: v.notes.before, Placeholder: v.Say("company.note-empty"), Limit: longestNote, Focus: true})
	if v.Active() {
		note.Text = edit.Text
		Notes.Set(object, note)
	}
	if edit.Left || !v.Active() {
		if v.notes.writing = nil; strings.TrimSpace(note.Text) == "" {
			object.Destroy()
		}
	}
}
