package look

// The suits.
var (
	Club = icon(circle(12, 6.8, 4.5).solid(), circle(6.4, 14, 4.5).solid(), circle(17.6, 14, 4.5).solid(),
		circle(12, 12.5, 2.5).solid(), stem).bold(0.6)
	Diamond = icon(polygon(12, 1.8, 20.4, 12, 12, 22.2, 3.6, 12).solid()).bold(1)
	Heart   = icon(arc(7.2, 8.4, 5, 140, 345).then(arc(16.8, 8.4, 5, 195, 400)).then(line(12, 21.6)).closed().solid()).bold(0.8)
	Spade   = icon(arc(7.5, 13.8, 4.6, 225, 15).then(arc(16.5, 13.8, 4.6, 165, -45)).then(line(12, 2)).closed().solid(), stem).bold(0.6)

	stem = polygon(12, 13, 13, 19, 15, 22, 9, 22, 11, 19).solid()
)

// Icons of the card room.
var (
	Chip      = icon(append(spokes(6, 7.6, 9.8), circle(12, 12, 4.6))...).bold(2.2)
	Robot     = icon(box(4, 8, 16, 12, 3), line(12, 8, 12, 4), dot(12, 3.6), line(9, 13, 9, 14.5), line(15, 13, 15, 14.5))
	CardPair  = icon(box(9, 3.5, 11.5, 15, 2), line(6, 6.5, 3.5, 6.5, 3.5, 21, 14.5, 21))
	Podium    = icon(polygon(3, 20, 3, 11, 9, 11, 9, 5, 15, 5, 15, 14, 21, 14, 21, 20), line(9, 11, 9, 20), line(15, 14, 15, 20))
	Cup       = icon(line(7, 4, 17, 4).then(arc(12, 9.5, 5, 0, 180)).closed(), arc(6.5, 8.5, 3, 90, 270), arc(17.5, 8.5, 3, -90, 90), line(12, 15, 12, 20), line(8, 20, 16, 20))
	SkipAhead = icon(line(18.5, 5.5, 18.5, 18.5), polygon(5, 5.5, 14.5, 12, 5, 18.5).solid())
	Backward  = icon(line(14.5, 6, 8.5, 12, 14.5, 18))
	Meridians = icon(circle(12, 12, 9), oval(12, 12, 4, 9, 0, 360), line(3, 12, 21, 12))
)
