package look

// The icons of what can be done to a thing on the board.
var (
	Move = icon(line(12, 3.5, 12, 20.5), line(3.5, 12, 20.5, 12),
		line(9.5, 6, 12, 3.5, 14.5, 6), line(9.5, 18, 12, 20.5, 14.5, 18), line(6, 9.5, 3.5, 12, 6, 14.5), line(18, 9.5, 20.5, 12, 18, 14.5))
	Mirror    = icon(line(12, 3, 12, 21), polygon(8.5, 7, 8.5, 17, 3, 17), polygon(15.5, 7, 15.5, 17, 21, 17).solid())
	Clipboard = icon(line(8.5, 5.5, 5, 5.5, 5, 20.5, 19, 20.5, 19, 5.5, 15.5, 5.5), box(8.5, 3.5, 7, 4, 1))
	Spanner   = icon(arc(15.5, 8.5, 4.5, 0, 270), line(12.3, 11.7, 4.5, 19.5))
	Fan       = icon(box(8.5, 15, 7, 6, 1.5), line(12, 15, 12, 6), line(9.5, 15, 4.5, 8), line(14.5, 15, 19.5, 8), dot(12, 4), dot(3.5, 6.5), dot(20.5, 6.5))
	Blueprint = icon(box(3, 4.5, 18, 15, 2), line(7.5, 9, 7.5, 15, 12, 15), line(12, 9, 16.5, 9, 16.5, 15))
	Lens      = icon(circle(10.5, 10.5, 6), line(15, 15, 20, 20))
	Chart     = icon(line(4, 4, 4, 20, 20, 20), line(7.5, 15, 11.5, 10, 14.5, 13, 19.5, 6.5))
	Toggle    = icon(box(3, 7, 18, 10, 5), circle(16, 12, 1.6).solid())
)
