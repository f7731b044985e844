package render

import (
	"cmp"
	"iter"
	"slices"

	"busbar/internal/kit/geom"
)

// figures is those of one frame, and what they keep clear of.
type figures struct {
	all            []figure
	roomNames      []geom.Rect
	smallPrint     []geom.Rect // and the other marks round parts, which only names keep clear of
	pills, scenery crowd[geom.Rect]
	cables         crowd[line]
	captions       []caption
	captioned      crowd[geom.Rect] // the parts, and the captions that have a place
}

func (f *figures) take(pill geom.Rect) {
	pill = pill.Inset(-3, -3) // clear of the rims of forecasts
	f.pills.add(pill, pill)
}

// placeFigures finds this frame's figures, and for each a spot that hides no other.
func (p figurePainter) placeFigures() {
	f := &p.figures
	if f.all = f.all[:0]; p.detail() < full {
		return
	}
	p.gatherForecast()
	p.gatherStress()
	if len(f.all) == 0 {
		return
	}
	p.gatherObstacles()
	// Within a rank the shortest cable goes first, as it has the fewest spots.
	length := func(fig figure) int { return int(fig.to.Sub(fig.from).Len() / p.tile * 1.01) } // whole tiles, clear of rounding
	slices.SortStableFunc(f.all, func(a, b figure) int { return cmp.Or(cmp.Compare(a.rank, b.rank), length(a)-length(b)) })
	for i := range f.all {
		fig := &f.all[i]
		if fig.spot = p.roomFor(fig); fig.box.W > 0 {
			f.take(fig.box)
		} else if fig.asked {
			p.makeRoomFor(fig)
		}
	}
}

func (p figurePainter) gatherObstacles() {
	f := &p.figures
	f.pills.reset(p.Visible())
	f.scenery.reset(p.Visible())
	f.cables.reset(p.Visible())
	if !p.Busy { // or else the prompt has faded
		f.pills.add(p.Covered, p.Covered)
	}
	for _, name := range f.roomNames {
		f.scenery.add(name, name)
	}
	for i := range p.stage.parts {
		body := p.Square(p.Camera.At(p.stage.parts[i].At), p.partSide())
		f.scenery.add(body, body)
		if p.stage.reports(&p.stage.parts[i]) || p.stage.parts[i].Kind.FollowsRecipes() { // whose news comes and goes
			news := geom.Around(body.At(0.5, 1).Add(geom.V(0, 11)), 68, 22)
			f.scenery.add(news, news)
		}
	}
	for i := range p.stage.cables {
		from, to := p.Camera.At(p.stage.cables[i].from), p.Camera.At(p.stage.cables[i].to)
		f.cables.add(line{from, to}, geom.Span(from, to))
	}
}

// roomFor is the best spot that is clear. One beside a cable or a busbar must not lie on another cable, whose figure it
// would seem to be. Only a figure that matters may do that, or hide a part or a name, for want of better.
func (p figurePainter) roomFor(fig *figure) (makeshift spot) {
	f, onCable := &p.figures, fig.from != fig.to || fig.layer == PowerLayer
	for spot := range p.spotsFor(fig) {
		switch {
		case spot.box.Within(p.Visible()) != spot.box || f.pills.touches(spot.box):
		case !f.scenery.touches(spot.box) && (!onCable || !spot.standsOff() || !f.cables.touches(spot.box)):
			return spot
		case makeshift.box.W == 0 && (fig.rank < easy || fig.asked):
			makeshift = spot
		}
	}
	return makeshift
}

// makeRoomFor gives a figure the middle of its cable, and takes away those that are there.
func (p figurePainter) makeRoomFor(fig *figure) {
	middle, size := fig.from.Lerp(fig.to, 0.5), p.sizeOf(fig)
	box := geom.Around(middle, size.X, size.Y)
	for i := range p.figures.all {
		if other := &p.figures.all[i]; other.box.Overlaps(box) {
			other.spot = spot{}
		}
	}
	fig.spot = spot{box, middle}
	p.figures.take(box)
}

func (p figurePainter) spotsFor(fig *figure) iter.Seq[spot] {
	if fig.from == fig.to {
		return spotsAround(fig.from, p.partSide(), p.sizeOf(fig))
	}
	return spotsAlong(fig.from, fig.to, p.sizeOf(fig))
}
