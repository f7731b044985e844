package holdem

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/sim/holdem"
)

// cardShape is a card's height over its width.
const cardShape = 1.38

// deck is the ink of each suit.
type deck [4]look.Colour

func deckOf(fourColours bool) deck {
	red := look.Colour{R: 0.8, G: 0.11, B: 0.25, A: 1}
	if fourColours {
		return deck{{R: 0.04, G: 0.5, B: 0.28, A: 1}, {R: 0.1, G: 0.38, B: 0.85, A: 1}, red, look.Night}
	}
	return deck{look.Night, red, red, look.Night}
}

var suitIcons = [4]*look.Icon{look.Club, look.Diamond, look.Heart, look.Spade}

func cardAt(centre geom.Vec, width float64) geom.Rect {
	return geom.Around(centre, width, width*cardShape)
}

// pose is how a card lies. Each of its parts runs from 0 to 1.
type pose struct {
	// turned is how far it has turned face up, lifted how far it stands out as a winner, and dimmed the opposite.
	turned, lifted, dimmed float64
}

var faceUp = pose{turned: 1}

func (d deck) draw(f *ui.Frame, r geom.Rect, card holdem.Card, p pose) {
	if card == holdem.Unknown {
		p.turned = 0
	}
	r = r.Move(geom.V(0, -0.14*r.H*p.lifted))
	corner, open := r.W*0.13, math.Abs(2*p.turned-1)
	edgeOn := geom.Around(r.Centre(), max(r.W*open, 2), r.H)
	f.Fill(edgeOn.Inset(-1, -1).Move(geom.V(0, 1)), corner+1, look.Night.Fade(0.55))
	if p.turned < 0.5 {
		f.Plate(edgeOn, corner, look.Raised.Mix(look.Teal, 0.2), look.Wall.Mix(look.Teal, 0.45))
		f.Icon(look.Logo, r.Centre(), r.W*0.52, look.Teal.Fade(0.75*open*open))
		return
	}
	f.Outline(edgeOn.Inset(-3, -3), corner+3, 2, look.Yellow.Fade(p.lifted))
	f.Fill(edgeOn, corner, look.Ink.Mix(look.Floor, 0.62*p.dimmed))
	ink := d[card.Suit()].Mix(look.Floor, 0.4*p.dimmed).Fade(math.Pow(open, 4))
	style := paint.Style{Size: math.Round(r.W * 0.5), Weight: paint.Bold, Colour: ink, Tracking: -r.W * 0.02}
	f.Text(rankSign(card.Rank()), r.At(0.11, 0.23), style)
	f.Icon(suitIcons[card.Suit()], r.At(0.6, 0.68), r.W*0.6, ink)
}

// row lays cards out face up from the left of an area, as large as its height allows, and returns their width.
func (d deck) row(f *ui.Frame, area geom.Rect, cards []holdem.Card, dimFrom int) float64 {
	width := area.H / cardShape
	for i, card := range cards {
		p := faceUp
		if i >= dimFrom {
			p.dimmed = 0.7
		}
		d.draw(f, geom.R(area.X+float64(i)*(width+3), area.Y, width, area.H), card, p)
	}
	return float64(len(cards))*(width+3) - 3
}

var chipTints = [...]look.Colour{look.Soft, look.Sky, look.Moss, look.Rose, look.Sand}

// drawChips draws a pile that is taller for more big blinds. Its tints only tell one chip from the next.
func drawChips(f *ui.Frame, base geom.Vec, radius float64, chips, bigBlind holdem.Chips) {
	count := int(geom.Clamp(2+math.Log2(float64(chips)/float64(max(bigBlind, 1))), 1, 6))
	for i := range count {
		at, tint := base.Add(geom.V(0, radius*0.3*(float64(count-1)/2-float64(i)))), chipTints[i%len(chipTints)]
		f.Disc(at.Add(geom.V(0, radius*0.16)), radius, tint.Mix(look.Night, 0.6))
		f.Disc(at, radius, tint)
		if i == count-1 {
			f.Icon(look.Chip, at, 2*radius, look.Night.Fade(0.55))
		}
	}
}

// drawCloth draws the table itself.
func drawCloth(f *ui.Frame, r geom.Rect, rail float64) {
	round := r.H * 0.48
	if r.W < r.H { // an upright table has seats at its corners
		round = r.W * 0.34
	}
	f.Plate(r, round, look.Panel, look.Edge)
	f.Plate(r.Inset(rail, rail), round-rail, look.Floor.Mix(look.Teal, 0.085), look.Edge.Mix(look.Teal, 0.22))
	f.Outline(r.Inset(3.2*rail, 3.2*rail), round-3.2*rail, 1, look.Teal.Fade(0.07))
}

func mustCards(text string) []holdem.Card {
	cards, err := holdem.ParseCards(text)
	if err != nil {
		panic(err)
	}
	return cards
}

var posterCards = mustCards("TsJsQh9dKc")

// Poster draws the game's picture: a board that is dealt again and again.
func Poster(f *ui.Frame, area geom.Rect) {
	const period = 9
	width := math.Floor(min(area.W/8.4, area.H/4))
	cloth := geom.Around(area.Centre(), min(area.W-16, width*8.2), min(area.H-16, width*4.6))
	drawCloth(f, cloth, width*0.2)
	age := math.Mod(f.Drift+3, period)
	if f.Calm {
		age = period / 2
	}
	for i, card := range posterCards {
		since := age - 0.35*float64(i)
		place := cloth.Centre().Add(geom.V(float64(i-2)*width*1.14, -width*0.3))
		lifted := geom.EaseOut((age - 3.4 - 0.08*float64(i)) * 3)
		f.Faded(min(geom.EaseOut(since*4), geom.EaseOut((period-age)*2)), func() {
			at := cloth.At(0.5, 0.2).Lerp(place, geom.EaseOut(since*2.5))
			deckOf(false).draw(f, cardAt(at, width), card, pose{turned: geom.Clamp(since*3-1.2, 0, 1), lifted: lifted})
		})
	}
	for i, chips := range []holdem.Chips{2, 16, 4} {
		drawChips(f, cloth.Centre().Add(geom.V(float64(i-1)*width*0.62, width*1.05)), width*0.25, chips, 1)
	}
}
