package look

// Icons of play online.
var (
	People = icon(circle(9, 8, 3.4), arc(9, 20.5, 6.2, 180, 360), arc(16, 8.5, 2.9, -100, 100), arc(16.5, 20.5, 5.5, 285, 360))
	Crown  = icon(polygon(4, 18, 3, 7, 8.5, 11.5, 12, 5, 15.5, 11.5, 21, 7, 20, 18).solid())
	Eye    = icon(arc(12, 18, 11.5, 212, 328).then(arc(12, 6, 11.5, 32, 148)).closed(), circle(12, 12, 1.8).solid())
	Chain  = icon(line(10, 7.5).then(arc(7, 12, 4.5, 270, 90)).then(line(10, 16.5)), line(14, 7.5).then(arc(17, 12, 4.5, -90, 90)).then(line(14, 16.5)), line(8.5, 12, 15.5, 12))
	Drone  = icon(box(6.5, 10, 11, 9, 4), line(2.5, 6, 9.5, 6), line(14.5, 6, 21.5, 6), line(6, 6, 8, 10.5), line(18, 6, 16, 10.5), dot(10.2, 14.5), dot(13.8, 14.5)).bold(1.8)
	Hop    = icon(line(6.5, 10, 12, 4.5, 17.5, 10), line(6.5, 15.5, 12, 10, 17.5, 15.5), line(6, 20, 18, 20))
	Speech = icon(polygon(3.5, 4.5, 20.5, 4.5, 20.5, 16, 12, 16, 7.5, 20.5, 7.5, 16, 3.5, 16))
	Flare  = icon(append(spokes(8, 6, 9.5), circle(12, 12, 2).solid())...)
	Sticky = icon(polygon(4, 4, 20, 4, 20, 14, 14, 20, 4, 20), line(14, 19.5, 14, 14, 19.5, 14), line(8, 9, 16, 9))
	Arrow  = icon(polygon(6, 3, 19.5, 13.5, 12.5, 14.5, 8, 20.5).solid())
)

var playerTints = [...]Colour{
	hex(0x7db8ff), hex(0xff9ecb), hex(0xa6e07a), hex(0xffc58a), hex(0x8fe9ff), hex(0xe2b6ff),
	hex(0xfff0a0), hex(0x8ff0c0), hex(0xffa9a0), hex(0xb4bcff), hex(0xd9c7a5), hex(0xdfe6ee),
}

// Player returns the tint of a player's number. They come round again, so a name goes with it.
func Player(number int) Colour { return playerTints[uint(number-1)%uint(len(playerTints))] }
