package look

// Icons of the break room and its minesweeper.
var (
	Mug      = icon(line(4, 7, 16, 7).then(arc(12, 16, 4, 0, 90)).then(arc(8, 16, 4, 90, 180)).closed(), line(16, 9.5).then(arc(18, 12.5, 3, -90, 90)).then(line(16, 15.5)))
	Mine     = icon(append(spokes(8, 6, 9.5), circle(12, 12, 5.5).solid())...)
	Flag     = icon(line(7, 3.5, 7, 20.5), polygon(7, 4, 18.5, 8.5, 7, 13).solid(), line(4, 20.5, 11, 20.5))
	Question = icon(circle(12, 12, 9.5), arc(12, 9.6, 2.9, 190, 420).then(line(12, 13.4)), dot(12, 16.9))
	Minus    = icon(line(5, 12, 19, 12))
	Again    = icon(arc(12, 12, 7.5, 0, 310), line(17.5, 2.5, 17.5, 7, 13, 7))
)
