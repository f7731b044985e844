package look

import "busbar/sim"

// goodLooks are told apart by their outlines, and their tints only help. Those are pale, so as not to be taken for load.
var goodLooks = [sim.GoodCount]struct {
	icon *Icon
	tint Colour
}{
	sim.Ore:   {icon(polygon(3, 14, 7, 5.5, 15, 3.5, 21, 10, 19, 19, 9, 20.5).solid()), hex(0xbfa898)},
	sim.Sand:  {icon(oval(12, 20, 10, 9, 180, 360).closed().solid(), dot(7, 6), dot(12, 3.5), dot(17, 6)).bold(2.6), Sand},
	sim.Ingot: {icon(polygon(6.5, 7.5, 17.5, 7.5, 22, 17, 2, 17).solid()), hex(0xf0c3a4)},
	sim.Glass: {icon(polygon(8.5, 3.5, 21.5, 3.5, 15.5, 20.5, 2.5, 20.5), line(13, 9, 11, 15)).bold(2.8), Sky},
	sim.Gear:  {icon(append(spokes(6, 7, 9.3), circle(12, 12, 5.2))...).bold(4.6), Soft},
	sim.Coil:  {icon(line(4, 20, 7, 4, 10.5, 20, 13.5, 4, 17, 20, 20, 4)).bold(2.8), Rose},
	sim.Clock: {icon(circle(12, 13.5, 7.8), line(12, 9.5, 12, 13.5, 15, 15), line(3, 5.5, 6, 2.8), line(21, 5.5, 18, 2.8)).bold(2.8), Moss},
	sim.Lamp:  {icon(polygon(8.5, 3, 15.5, 3, 19.5, 12, 4.5, 12).solid(), line(12, 12, 12, 21), line(7, 21, 17, 21)).bold(2.6), hex(0xf3ecc2)},
}

// GoodIcon returns the shape of a good.
func GoodIcon(good sim.Good) *Icon { return goodLooks[good].icon }

// GoodTint returns the colour of a good.
func GoodTint(good sim.Good) Colour { return goodLooks[good].tint }

// Icons of the factory.
var (
	Works = icon(polygon(3, 20.5, 3, 10, 9, 13.5, 9, 10, 15, 13.5, 15, 3.5, 21, 3.5, 21, 20.5))
	// Brimful is a stock with no room.
	Brimful = icon(line(4.5, 4, 19.5, 4), line(12, 21, 12, 10), line(6.5, 15, 12, 9.5, 17.5, 15)).bold(3.4)
	// Narrows is a bottleneck.
	Narrows = icon(line(2.5, 4, 9, 4, 14, 9.5, 21.5, 9.5), line(2.5, 20, 9, 20, 14, 14.5, 21.5, 14.5)).bold(2.6)
	// Apart is a controller that is too far.
	Apart = icon(line(3.5, 12, 20.5, 12), line(8, 7, 3, 12, 8, 17), line(16, 7, 21, 12, 16, 17)).bold(3.2)
)

// Poses is how many pictures a machine goes through as it works.
const Poses = 4

// machinePoses start with the machine at rest, which is its icon.
var machinePoses = [sim.KindCount][Poses]*Icon{
	sim.Furnace: posed(furnace), sim.Press: posed(press), sim.Kiln: posed(kiln), sim.Assembler: posed(assembler),
}

// PoseIcon returns one of the pictures of a machine that follows recipes.
func PoseIcon(kind sim.Kind, pose int) *Icon { return machinePoses[kind][pose%Poses] }

func posed(draw func(pose int) []path) (icons [Poses]*Icon) {
	for pose := range icons {
		icons[pose] = icon(draw(pose)...).bold(1.8)
	}
	return icons
}

// furnace is a crucible, over which the heat wavers.
func furnace(pose int) []path {
	paths := []path{line(5, 12, 7.5, 21, 16.5, 21, 19, 12), line(2.5, 12, 21.5, 12), polygon(8.3, 15.5, 15.7, 15.5, 14.9, 18, 9.1, 18).solid()}
	for i, x := range []float64{7.5, 12, 16.5} {
		sway, top := [Poses]float64{-1.2, -0.4, 1.2, 0.4}[pose], [Poses]float64{4.5, 2.5, 4.5, 6}[(pose+i)%Poses]
		paths = append(paths, line(x, 8.8, x+sway, (8.8+top)/2, x, top))
	}
	return paths
}

// press is a frame, in which a ram comes down on the work.
func press(pose int) []path {
	ram := [Poses]float64{7.5, 10.5, 14.5, 10.5}[pose]
	return []path{
		line(4, 21, 4, 3.5, 20, 3.5, 20, 21), line(2, 21, 22, 21), line(12, 3.5, 12, ram),
		polygon(8, ram, 16, ram, 16, ram+2.5, 8, ram+2.5).solid(), line(9.5, 19, 14.5, 19),
	}
}

// kiln is a dome with a chimney, and a fire in its mouth.
func kiln(pose int) []path {
	lean, top := [Poses]float64{0, 1.4, 0, -1.4}[pose], [Poses]float64{13, 12, 14.5, 12}[pose]
	return []path{
		line(3, 21).then(arc(12, 16, 9, 180, 360)).then(line(21, 21)).closed(), line(9.8, 7, 9.8, 2.5, 14.2, 2.5, 14.2, 7),
		line(12+lean, top).then(arc(12, 17.6, 2, -20, 200)).closed().solid(),
	}
}

// assembler is an arm that reaches down, and lifts again.
func assembler(pose int) []path {
	x, y := [Poses]float64{17.5, 18, 17.5, 16}[pose], [Poses]float64{9, 11.5, 14.5, 11.5}[pose]
	return []path{
		line(2, 21, 11, 21), line(6.5, 21, 4.8, 11), circle(4.8, 9.5, 1.5).solid(), line(4.8, 9.5, x-2.5, y-5.5, x, y),
		line(x-2.6, y+4.5, x-3.4, y, x+3.4, y, x+2.6, y+4.5),
	}
}
