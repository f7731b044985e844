package menu

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Pastime is one game of the break room.
type Pastime struct {
	// Name and Blurb are keys in the string catalogue. Name is also the card's id.
	Name, Blurb string
	// Paint draws its illustration in an area of any shape, to which it is clipped.
	Paint func(*ui.Frame, geom.Rect)
	Play  func()
	// Keys sums them up on the Controls page of Screen, which is a name in input.Screens.
	Screen string
	Keys   func(*ui.Column)
}

// BreakRoom is the screen with a card for each game that is played off the floor.
type BreakRoom struct {
	Pastimes []Pastime
	Back     func()

	chosen int
	age    float64
}

// Frame draws the screen.
func (b *BreakRoom) Frame(f *ui.Frame) {
	const gap, widest, tallest, stagger = 18, 480, 470, 0.08
	if b.age += f.Elapsed.Seconds(); f.Calm {
		b.age++
	}
	heading, body := page(f, f.Say("breakroom.title"), b.Back)
	drawMug(f, heading)

	count := float64(len(b.Pastimes))
	step, size := geom.V(1, 0), geom.V(min((body.W+gap)/count-gap, widest), min(body.H, tallest))
	if body.H > body.W {
		step, size = geom.V(0, 1), geom.V(min(body.W, widest), min((body.H+gap)/count-gap, tallest))
	}
	for i, pastime := range b.Pastimes {
		shown := geom.EaseOut((b.age - stagger*float64(i)) * 2.5)
		along := step.Mul((float64(i) - (count-1)/2) * (step.Dot(size) + gap))
		r := geom.Around(body.Centre().Add(along).Add(geom.V(0, 24*(1-shown))), size.X, size.Y)
		if f.Hovers(pastime.Name) || f.Focused() == pastime.Name+"/play" {
			b.chosen = i
		}
		f.Faded(shown, func() { drawPastime(f, r, pastime, i == b.chosen) })
	}
}

func drawMug(f *ui.Frame, r geom.Rect) {
	mug := r.CutLeft(30).Centre()
	f.Icon(look.Mug, mug.Add(geom.V(0, 4)), 28, look.Teal)
	for wisp := range 3 {
		rise := 0.4
		if !f.Calm {
			rise = math.Mod(f.Drift*0.45+float64(wisp)/3, 1)
		}
		at := mug.Add(geom.V(float64(wisp)*4-6+1.5*math.Sin(rise*7), -7-11*rise))
		f.Line(at, at.Add(geom.V(0, -2.5)), 1.6, look.Soft.Fade(0.7*math.Sin(rise*math.Pi)))
	}
	if tagline := f.Say("breakroom.tagline"); f.Width(tagline, ui.Body.Sized(14)) < r.W-24 {
		f.Label(tagline, r, ui.Body.Sized(14).In(look.Muted).Right())
	}
}

func drawPastime(f *ui.Frame, r geom.Rect, p Pastime, chosen bool) {
	const playWidth, playHeight = 104, 44
	glow := f.Lit(p.Name+"/chosen", chosen)
	// The focus stops only at the button, which does the same as the card.
	card := f.Area(p.Name, r)
	if f.Plate(r, ui.Corner, look.Panel, look.Edge.Mix(look.Teal, 0.55*glow)); card.Hovered {
		f.Cursor = ui.Hand
	}

	inside, blurb := r.Inset(ui.Gap, ui.Gap), ui.Body.Sized(14)
	lines := f.Wrap(f.Say(p.Blurb), inside.W-24, blurb)
	words := inside.CutBottom(playHeight+float64(len(lines))*blurb.LineHeight()+30).Inset(12, 12)
	f.Fill(inside, ui.Corner-3, look.Night)
	f.Clip(inside, func() { p.Paint(f, inside) })

	head := words.CutTop(playHeight)
	play := ui.Button{Label: f.Say("menu.play"), Icon: look.Play}
	if chosen {
		play.Emphasis, play.Key = ui.Primary, input.Confirm
	}
	pressed := f.Button(p.Name+"/play", head.CutRight(playWidth), play)
	style := ui.Title
	if f.Width(f.Say(p.Name), style) > head.W {
		style = ui.Heading
	}
	f.Label(f.Say(p.Name), head, style)
	words.CutTop(6)
	f.Column(words).Paragraph(f.Say(p.Blurb), blurb)
	if card.Clicked() || pressed {
		p.Play()
	}
}
