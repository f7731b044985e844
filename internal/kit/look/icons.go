package look

var bolt = polygon(13.5, 3, 5.5, 13.5, 11.5, 13.5, 10.5, 21, 18.5, 10.5, 12.5, 10.5)

var star = polygon(12, 3, 14.8, 8.9, 21, 9.7, 16.4, 14.1, 17.6, 20.5, 12, 17.4, 6.4, 20.5, 7.6, 14.1, 3, 9.7, 9.2, 8.9)

// Icons of states.
var (
	OpenBreaker = icon(circle(5, 15, 2), circle(19, 15, 2), line(6.6, 13.8, 16, 6))
	EmptyCell   = icon(box(2.5, 7, 16, 10, 2), line(21.5, 10.5, 21.5, 13.5))
	Bolt        = icon(bolt.solid())
	Asleep      = icon(line(7, 7, 17, 7, 7, 17, 17, 17)).bold(3.4)
	Unplugged   = icon(line(12, 5, 12, 13), dot(12, 19)).bold(4)
	Sun         = icon(append(spokes(8, 7.5, 9.5), circle(12, 12, 4))...)
	Moon        = icon(arc(12, 12, 8.5, 5, 265).then(arc(16.6, 7.4, 6.4, 215, 55)).closed())
	Lock        = icon(box(5, 11, 14, 10, 2), line(8, 11).then(arc(12, 7.5, 4, 180, 360)).then(line(16, 11)))
	Star        = icon(star.solid())
	NoStar      = icon(star).bold(1.6)
	Tick        = icon(line(5, 12.5, 10, 17.5, 19, 7)).bold(2.8)
	Cross       = icon(line(6.5, 6.5, 17.5, 17.5), line(17.5, 6.5, 6.5, 17.5)).bold(2.8)
	Warning     = icon(polygon(12, 3.5, 21.5, 20, 2.5, 20), line(12, 10, 12, 13.5), dot(12, 16.8))
	Pending     = icon(circle(12, 12, 6.5))
	Scissors    = icon(circle(6, 7, 2.8), circle(6, 17, 2.8), line(8.3, 8.6, 20.5, 17.5), line(8.3, 15.4, 20.5, 6.5))
	Because     = icon(line(12, 19, 12, 5), line(6.5, 10.5, 12, 5, 17.5, 10.5))
	Folder      = icon(polygon(3, 5.5, 9.5, 5.5, 11.5, 8, 21, 8, 21, 19, 3, 19))
	Page        = icon(polygon(6, 3, 14, 3, 19, 8, 19, 21, 6, 21), line(13.5, 3.5, 13.5, 8.5, 18.5, 8.5))
	Whirl       = icon(arc(12, 12.5, 7.5, -20, 265), polygon(11, 1.5, 17, 5.5, 11, 9.5).solid()).bold(3)
	Barred      = icon(line(5, 12, 19, 12)).bold(5.5)
	Hourglass   = icon(polygon(6, 4, 18, 4, 6, 20, 18, 20).solid())
	Clock       = icon(circle(12, 12, 9), line(12, 7, 12, 12, 15.5, 14))
)

// Icons of actions.
var (
	Play    = icon(polygon(7.5, 5, 19, 12, 7.5, 19).solid())
	Pause   = icon(line(8, 6, 8, 18), line(16, 6, 16, 18)).bold(4.4)
	Undo    = icon(line(8.5, 4.5, 4, 9, 8.5, 13.5), line(4, 9).then(arc(14.5, 14.25, 5.25, -90, 90)).then(line(10, 19.5)))
	Redo    = icon(line(15.5, 4.5, 20, 9, 15.5, 13.5), line(20, 9).then(arc(9.5, 14.25, 5.25, 270, 90)).then(line(14, 19.5)))
	Rewind  = icon(line(5.5, 5.5, 5.5, 18.5), polygon(19, 5.5, 9.5, 12, 19, 18.5).solid())
	Menu    = icon(line(4, 6.5, 20, 6.5), line(4, 12, 20, 12), line(4, 17.5, 20, 17.5))
	Back    = icon(line(19, 12, 5, 12), line(11, 6, 5, 12, 11, 18))
	Onward  = icon(line(9.5, 6, 15.5, 12, 9.5, 18))
	Bin     = icon(line(4, 7, 20, 7), line(9, 7, 9, 4, 15, 4, 15, 7), line(6, 7, 7, 20.5, 17, 20.5, 18, 7), line(10.2, 11, 10.2, 16.5), line(13.8, 11, 13.8, 16.5))
	Fit     = icon(line(4, 9, 4, 4, 9, 4), line(15, 4, 20, 4, 20, 9), line(20, 15, 20, 20, 15, 20), line(9, 20, 4, 20, 4, 15))
	Marquee = icon(line(4, 7, 4, 4, 7, 4), line(17, 4, 20, 4, 20, 7), line(20, 17, 20, 20, 17, 20), line(7, 20, 4, 20, 4, 17),
		line(11, 4, 13, 4), line(11, 20, 13, 20), line(4, 11, 4, 13), line(20, 11, 20, 13))
	Down    = icon(line(6, 9.5, 12, 15.5, 18, 9.5))
	Bricks  = icon(box(3, 5, 18, 14, 1), line(3, 12, 21, 12), line(12, 5, 12, 12), line(7.5, 12, 7.5, 19), line(16.5, 12, 16.5, 19))
	Room    = icon(box(3, 4.5, 18, 15, 3), line(7, 9, 13, 9))
	NoEntry = icon(circle(12, 12, 8.5), line(6, 18, 18, 6))
	Pin     = icon(circle(12, 12, 6), line(12, 2.5, 12, 7), line(12, 17, 12, 21.5), line(2.5, 12, 7, 12), line(17, 12, 21.5, 12))
	Bulb    = icon(line(9.5, 17).then(arc(12, 9.5, 6, 125, 415)).then(line(14.5, 17)).closed(), line(10, 21, 14, 21))
	Plus    = icon(line(12, 5, 12, 19), line(5, 12, 19, 12))
	Pencil  = icon(polygon(4, 20, 5, 15, 16, 4, 20, 8, 9, 19), line(13.5, 6.5, 17.5, 10.5))
	Twin    = icon(box(8.5, 8.5, 12, 12, 2), line(15.5, 5.5, 15.5, 3.5, 3.5, 3.5, 3.5, 15.5, 5.5, 15.5))
	Export  = icon(line(12, 15, 12, 3.5), line(7.5, 8, 12, 3.5, 16.5, 8), line(4.5, 13, 4.5, 20, 19.5, 20, 19.5, 13))
	Logo    = icon(line(3, 8, 21, 8), line(6, 8, 6, 14.5), line(12, 8, 12, 17.5), line(18, 8, 18, 14.5), line(12, 8, 12, 3.5),
		circle(6, 16, 1).solid(), circle(12, 19, 1).solid(), circle(18, 16, 1).solid()).bold(2.4)
)
