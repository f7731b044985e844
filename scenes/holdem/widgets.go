package holdem

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// target is the least side of something that a finger presses.
const target = 44

// overlay is the dialog that is open over a screen, if any.
type overlay struct{ dialog func(*ui.Frame) }

func (o *overlay) dismiss() { o.dialog = nil }

// over draws a screen, and the dialog over it.
func (o *overlay) over(f *ui.Frame, screen func(*ui.Frame)) {
	f.Fluid = true
	if dialog := o.dialog; dialog != nil {
		f.Inert(func() { screen(f) })
		dialog(f)
	} else {
		screen(f)
	}
}

// sheet makes a dialog with a title, which Escape closes.
func (o *overlay) sheet(title string, width float64, fill func(list)) func(*ui.Frame) {
	return func(f *ui.Frame) {
		if f.Input.Did(input.Cancel) {
			o.dismiss()
		}
		f.Dialog(title+"/sheet", width, func(c *ui.Column) {
			head := list{c}.next(target)
			if c.Button("holdem/close", head.CutRight(target), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet}) {
				o.dismiss()
			}
			c.Label(c.Say(title), head, ui.Title.Sized(20))
			fill(list{c})
		})
	}
}

// confirm makes a dialog that asks before something that cannot be undone. The key is that of its title and button.
func (o *overlay) confirm(key, warning string, do func()) func(*ui.Frame) {
	return o.sheet(key, 400, func(l list) {
		l.say(warning)
		if l.press("menu.cancel", ui.Button{Key: input.Confirm}) {
			o.dismiss()
		}
		if l.press(key, ui.Button{Icon: look.Warning}) {
			o.dismiss()
			do()
		}
	})
}

// page draws a screen's back button and title, and returns the rest of the heading and the body.
func page(f *ui.Frame, title string, widest float64, back func()) (head, body geom.Rect) {
	f.Fluid = true
	screen := f.Bounds()
	body = geom.Around(screen.Centre(), min(screen.W-geom.Clamp(screen.W*0.07, 32, 64), widest), screen.H)
	head = geom.Around(body.CutTop(geom.Clamp(screen.H*0.12, 60, 88)).Centre(), body.W, target)
	body.CutBottom(ui.Gap)
	if f.Button("back", head.CutLeft(target), ui.Button{Icon: look.Back, Key: input.Cancel, Tip: f.Say("menu.back")}) {
		back()
	}
	head.CutLeft(14)
	style := ui.Title.Sized(26)
	if head.W < 420 {
		style = style.Sized(19)
	}
	head.CutLeft(f.Label(title, head, style) + ui.Gap)
	return head, body
}

// list is a column of this game's controls, each of which has the key of its label for an id.
type list struct{ *ui.Column }

// button draws one. Enter presses the primary button, unless that has a key of its own.
func (l list) button(key string, r geom.Rect, b ui.Button) bool {
	if b.Label = l.Say(key); b.Emphasis == ui.Primary && b.Key == "" {
		b.Key = input.Confirm
	}
	return l.Button(key, r, b)
}

// next takes a strip, and the gap after it.
func (l list) next(height float64) geom.Rect {
	defer l.Space(ui.Gap)
	return l.Take(height)
}

func (l list) press(key string, b ui.Button) bool { return l.button(key, l.next(target), b) }

func (l list) say(text string) {
	l.Paragraph(text, ui.Body.Sized(13.5))
	l.Space(12)
}

// entry is a row that leads somewhere.
type entry struct {
	id, name, note string
	icon           *look.Icon
	// discard, if set, adds a bin.
	discard func()
}

func (l list) entry(e entry) bool {
	const lead = 54
	trail := 30.0
	if e.discard != nil {
		trail = target + ui.Gap
	}
	r := l.next(42 + float64(len(l.Wrap(e.note, l.Take(0).W-lead-trail, ui.Note)))*ui.Note.LineHeight())
	clicked := l.Card(e.id, r, look.Panel, look.Edge)
	l.Icon(e.icon, r.CutLeft(lead).Centre(), 22, look.Teal)
	if e.discard == nil {
		l.Icon(look.Onward, r.CutRight(trail).Centre(), 16, look.Faint)
	} else {
		bin := ui.Button{Icon: look.Bin, Emphasis: ui.Quiet, Tip: l.Say("holdem.home.discard")}
		if l.Button(e.id+"/discard", geom.Around(r.CutRight(trail).Centre(), target, target), bin) {
			e.discard()
		}
	}
	r = r.Inset(0, 10)
	l.Label(e.name, r.CutTop(21), ui.Heading.Sized(15))
	l.Frame.Column(r).Paragraph(e.note, ui.Note)
	return clicked
}
