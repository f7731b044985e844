package holdem

import (
	"math"

	"busbar/internal/kit/geom"
)

// Seats on the left of the table, clockwise from the player's own, for each count of them, as shares of the way from
// the middle to the rail. The right mirrors them. An even table has a seat at the top too, and an odd one closes that gap.
// An upright table leaves a band free for the board.
var (
	wideEven = [...][]geom.Vec{{}, {{X: -1}}, {{X: -0.97, Y: 0.56}, {X: -0.97, Y: -0.56}},
		{{X: -0.68, Y: 0.97}, {X: -1}, {X: -0.68, Y: -0.97}},
		{{X: -0.58, Y: 1}, {X: -1, Y: 0.36}, {X: -1, Y: -0.42}, {X: -0.56, Y: -1}}}
	wideOdd = [...][]geom.Vec{{}, {{X: -0.97, Y: -0.56}}, {{X: -1, Y: 0.36}, {X: -0.56, Y: -1}},
		{{X: -0.7, Y: 0.95}, {X: -1, Y: -0.2}, {X: -0.42, Y: -1}},
		{{X: -0.58, Y: 1}, {X: -1, Y: 0.3}, {X: -0.98, Y: -0.52}, {X: -0.36, Y: -1}}}
	upright = [...][]geom.Vec{{}, {{X: -1, Y: -0.5}}, {{X: -1, Y: 0.46}, {X: -1, Y: -0.52}},
		{{X: -1, Y: 0.5}, {X: -1, Y: -0.38}, {X: -1, Y: -0.84}},
		{{X: -1, Y: 0.82}, {X: -1, Y: 0.36}, {X: -1, Y: -0.39}, {X: -1, Y: -0.85}}}
)

// layout is where things lie on a table.
type layout struct {
	// unit is the size of one point of the design.
	unit  float64
	cloth geom.Rect
	// places go clockwise from the bottom.
	places []place
	// board, pot and verdict are in the middle, and cardWidth is that of the board's cards.
	board, pot, verdict geom.Vec
	cardWidth           float64
}

type place struct {
	plate       geom.Rect
	bet, button geom.Vec
	// align is the share of a bet's width that lies left of its point.
	align float64
}

func layOut(area geom.Rect, seats int) layout {
	tall, sides, design := area.H > area.W*0.9, wideEven, geom.V(620, 410)
	if tall {
		sides, design = upright, geom.V(470, 610)
	} else if seats%2 == 1 {
		sides = wideOdd
	}
	u := math.Floor(min(area.W/design.X, area.H/design.Y, 1.5)*40) / 40 // in steps, so that few sizes of type are made
	if !tall && u > 1 {
		u = max(1, min(u, math.Floor(area.W/780*40)/40))
	}
	area = geom.Around(area.Centre(), min(area.W, design.X*u*1.5), min(area.H, design.Y*u*1.22))
	ring := geom.Span(area.Min().Add(geom.V(64, 68).Mul(u)), area.Max().Sub(geom.V(64, 34).Mul(u)))
	l := layout{unit: u, cloth: ring.Inset(-14*u, -8*u), board: ring.At(0.5, 0.42), cardWidth: min(54*u, (ring.W-270*u)/5.4)}
	if tall {
		l.cloth, l.board, l.cardWidth = ring.Inset(-30*u, -8*u), ring.At(0.5, 0.45), 54*u
	}
	l.cardWidth = math.Floor(l.cardWidth)
	half := l.cardWidth * cardShape / 2
	l.pot, l.verdict = l.board.Add(geom.V(0, -half-22*u)), l.board.Add(geom.V(0, half+20*u))

	left := sides[(seats-1)/2]
	spots := append([]geom.Vec{{Y: 1}}, left...)
	if seats%2 == 0 {
		spots = append(spots, geom.V(0, -1))
	}
	for i := range left {
		spots = append(spots, geom.V(-left[len(left)-1-i].X, left[len(left)-1-i].Y))
	}
	for _, spot := range spots {
		l.places = append(l.places, placeAt(ring.At(0.5+spot.X/2, 0.5+spot.Y/2), spot, u))
	}
	return l
}

func placeAt(centre, spot geom.Vec, u float64) place {
	off := func(x, y float64) geom.Vec { return centre.Add(geom.V(x, y).Mul(u)) }
	inward := -math.Copysign(1, spot.X)
	p := place{plate: geom.Around(centre, 124*u, 44*u), align: 0.5}
	switch {
	case spot == geom.V(0, 1):
		p.bet, p.button = off(0, -108), off(74, -40)
	case spot.Y > 0.9:
		p.bet, p.button = off(22*inward, -78), off(56*inward, -38)
	case spot.Y < -0.9:
		p.bet, p.button = off(10*inward*math.Abs(spot.X), 48), off(-54*inward, 38)
	default:
		p.bet, p.button, p.align = off(70*inward, 4), off(58*inward, -36), (1-inward)/2
	}
	return p
}

// boardCard is the place of one of the five.
func (l *layout) boardCard(i int) geom.Rect {
	return cardAt(l.board.Add(geom.V(float64(i-2)*l.cardWidth*1.1, 0)), l.cardWidth)
}
