package menu

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Controls is the dialog that lists the gestures, and each screen's keys, which it lets the player change.
type Controls struct {
	// Keys is an input.Rebound, and Changed is called after each change to it.
	Keys    *string
	Changed func()
	Dismiss func()
	// Pastimes may each add a summary to their page.
	Pastimes []Pastime

	page int
	// listening is waiting for its new key, and resume had the focus before that.
	listening input.Action
	resume    string
}

// gestures are by the key of their caption.
var gestures = []struct {
	caption string
	names   []string
}{
	{"controls.mouse", []string{"select", "cable", "line", "move", "box", "pan", "zoom", "cancel"}},
	{"controls.touch", []string{"tap", "tap-build", "drag-cable", "drag-line", "drag-floor", "hold-thing", "hold-floor", "hold", "pinch"}},
	{"controls.focus", []string{"cursor", "confirm", "arrows", "press", "leave", "scroll"}},
}

// Frame draws the dialog.
func (d *Controls) Frame(f *ui.Frame) {
	d.listen(f)
	names := []string{f.Say("controls.gestures")}
	for _, screen := range input.Screens {
		names = append(names, f.Say("controls."+screen.Name))
	}
	f.Dialog("controls", 800, func(c *ui.Column) {
		pagedHeading(c, "menu.controls", &d.page, names)
		c.Scroll("controls/"+names[d.page], c.Take(min(roomForList(c), 520)), func(c *ui.Column) {
			if d.page == 0 {
				drawGestures(c)
			} else {
				d.drawKeys(c, input.Screens[d.page-1])
			}
		})
		done(c, d.Dismiss)
	})
}

// listen keeps every key from the dialog while one is being chosen.
func (d *Controls) listen(f *ui.Frame) {
	if f.Focused() != "" || f.Input.Primary.Pressed {
		d.listening = ""
	}
	if d.listening == "" {
		return
	}
	rebound, ok := f.Input.Rebind(d.listening)
	if ok {
		d.set(rebound)
	}
	if ok || f.Input.Did(input.Cancel) {
		d.listening = ""
		f.Focus(d.resume)
	}
	f.Input.Pressed = nil
}

func (d *Controls) set(keys input.Rebound) {
	*d.Keys = string(keys)
	d.Changed()
}

// sideBySide lays out two columns if there is room, and otherwise one after the other.
func sideBySide(c *ui.Column, first, second func(*ui.Column)) {
	const narrowest, gap = 300, 32
	if columnsIn(c.Breadth(), narrowest, gap) < 2 {
		first(c)
		second(c)
		return
	}
	top := c.Take(0)
	left, right := c.Column(top.Column(0, 2, gap)), c.Column(top.Column(1, 2, gap))
	first(left)
	second(right)
	c.Space(max(left.Take(0).Y, right.Take(0).Y) - top.Y)
}

func drawGestures(c *ui.Column) {
	draw := func(groups ...int) func(*ui.Column) {
		return func(c *ui.Column) {
			for _, i := range groups {
				c.Caption(c.Say(gestures[i].caption))
				for _, name := range gestures[i].names {
					c.Paragraph(c.Say("gesture."+name), ui.Strong)
					c.Paragraph(c.Say("gesture."+name+"-does"), ui.Note)
					c.Space(ui.Gap)
				}
				c.Space(ui.Gap)
			}
		}
	}
	if c.Fingered {
		sideBySide(c, draw(1, 2), draw(0))
	} else {
		sideBySide(c, draw(0), draw(1, 2))
	}
}

func (d *Controls) drawKeys(c *ui.Column, screen input.Screen) {
	c.Paragraph(c.Say("controls.how"), ui.Note)
	c.Space(ui.Gap)
	draw := func(actions []input.Action) func(*ui.Column) {
		return func(c *ui.Column) {
			for _, action := range actions {
				d.drawKey(c, action)
			}
		}
	}
	half := (len(screen.Actions) + 1) / 2
	sideBySide(c, draw(screen.Actions[:half]), draw(screen.Actions[half:]))
	c.Space(ui.Gap)
	if c.Press("controls/reset", ui.Button{Label: c.Say("controls.reset-all"), Icon: look.Undo, Disabled: *d.Keys == ""}) {
		d.set("")
	}
	if i := slices.IndexFunc(d.Pastimes, func(p Pastime) bool { return p.Screen == screen.Name }); i >= 0 {
		c.Caption(c.Say("controls.summary"))
		d.Pastimes[i].Keys(c)
		c.Space(ui.Gap)
	}
}

func (d *Controls) drawKey(c *ui.Column, action input.Action) {
	id, r, keys := "controls/key/"+string(action), c.Strip(32), c.Input.Keymap
	c.Space(3)
	if keys.Rebound.Has(action) {
		if c.Button(id+"/reset", r.CutRight(r.H), ui.Button{Icon: look.Undo, Emphasis: ui.Quiet, Tip: c.Say("controls.reset")}) {
			d.set(keys.Rebound.Without(action))
		}
	}
	other, clashes := keys.Clash(action)
	edge, style, text := look.Colour{}, ui.Body.In(look.Ink), c.Say("keys."+string(action))
	switch {
	case d.listening == action:
		edge, style, text = look.Teal, ui.Strong.In(look.Teal), c.Say("controls.press")
	case clashes:
		edge = look.Orange
	}
	if c.Card(id, r, look.Floor, edge) {
		d.listening, d.resume = action, c.Focused()
		c.Focus("")
	}
	r = r.Inset(10, 0)
	if d.listening != action {
		r.W -= c.KeyCap(keys.LabelOn(input.Keyboard, action), r.At(1, 0.5)) + 6
		if button := keys.LabelOn(input.Pad, action); button != "" {
			r.W -= drawPadButton(c, button, r.At(1, 0.5)) + 6
		}
	}
	c.Label(text, r, style)
	if clashes {
		c.Bullet(look.Warning, look.Orange, c.Phrase("controls.clash", i18n.With{"Action": c.Say("keys." + string(other))}), ui.Note)
	}
}

// drawPadButton is round, where a key is square. It ends at a point, and returns its width.
func drawPadButton(c *ui.Column, label string, right geom.Vec) float64 {
	r := geom.R(right.X-c.KeyCapWidth(label), right.Y-10, c.KeyCapWidth(label), 20)
	c.Fill(r, r.H/2, look.Wall)
	c.Text(label, r.Centre(), ui.Figure.Sized(11).Centred())
	return r.W
}
