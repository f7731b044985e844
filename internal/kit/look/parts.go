package look

import "busbar/sim"

// Shape is the plate that a part's icon stands on.
type Shape uint8

// The shapes. A Bare part has no plate, so that the ground shows round it.
const (
	Square Shape = iota
	Round
	Bare
)

// partLooks draws each icon on a grid of 24 by 24.
var partLooks = [sim.KindCount]struct {
	shape Shape
	icon  *Icon
}{
	sim.PC:          {Square, icon(box(3.5, 4.5, 17, 11.5, 2), line(12, 16, 12, 20), line(8, 20, 16, 20))},
	sim.Printer:     {Square, icon(line(7.5, 8.5, 7.5, 4, 16.5, 4, 16.5, 8.5), line(7, 17, 3.5, 17, 3.5, 8.5, 20.5, 8.5, 20.5, 17, 17, 17), box(7.5, 13.5, 9, 7, 1))},
	sim.Camera:      {Square, icon(box(2.5, 7, 12.5, 10, 2), line(15, 10.8, 21, 7.8, 21, 16.2, 15, 13.2))},
	sim.Machine:     {Square, icon(append(spokes(8, 6.8, 9.3), circle(12, 12, 6.2), circle(12, 12, 1).solid())...)},
	sim.Hub:         {Round, icon(append(spokes(4, 3.4, 9), circle(12, 12, 2.9))...)},
	sim.Miniswitch:  {Square, icon(line(4, 12, 20, 12), line(16, 8, 20, 12, 16, 16), line(8, 8, 4, 12, 8, 16))},
	sim.Switch:      {Square, icon(line(4, 8, 20, 8), line(16.5, 4.5, 20, 8, 16.5, 11.5), line(20, 16, 4, 16), line(7.5, 12.5, 4, 16, 7.5, 19.5))},
	sim.Wan:         {Round, icon(circle(12, 12, 9), oval(12, 12, 4, 9, 0, 360), line(3, 12, 21, 12)).bold(1.8)},
	sim.Server:      {Square, icon(box(4, 4, 16, 7, 1.5), box(4, 13, 16, 7, 1.5), circle(8, 7.5, 0.4).solid(), circle(8, 16.5, 0.4).solid()).bold(1.8)},
	sim.Recorder:    {Square, icon(circle(6.5, 12, 4), circle(17.5, 12, 4), line(6.5, 16, 17.5, 16))},
	sim.Controller:  {Square, icon(line(6, 4, 6, 20), line(12, 4, 12, 20), line(18, 4, 18, 20), circle(6, 15, 1.6).solid(), circle(12, 8, 1.6).solid(), circle(18, 13, 1.6).solid()).bold(1.8)},
	sim.AccessPoint: {Round, icon(arc(12, 18, 12, 225, 315), arc(12, 18, 6.5, 225, 315), circle(12, 17.5, 1).solid())},
	sim.PoESwitch:   {Square, icon(line(4, 6, 20, 6), line(17, 3, 20, 6, 17, 9), line(13, 10.5, 8.5, 16, 15.5, 16, 11, 21.5)).bold(1.8)},
	sim.Laptop:      {Square, icon(box(5, 5.5, 14, 10, 1.5), line(2.5, 19, 21.5, 19))},
	sim.Furnace:     {Square, PoseIcon(sim.Furnace, 0)},
	sim.Press:       {Square, PoseIcon(sim.Press, 0)},
	sim.Kiln:        {Square, PoseIcon(sim.Kiln, 0)},
	sim.Assembler:   {Square, PoseIcon(sim.Assembler, 0)},
	sim.Store:       {Square, icon(polygon(3, 21, 3, 9, 12, 3, 21, 9, 21, 21), line(8, 21, 8, 12, 16, 12, 16, 21), line(8, 16.5, 16, 16.5)).bold(1.8)},
	sim.Pole:        {Bare, icon(line(12, 3, 12, 22), line(5, 7, 19, 7), line(7.5, 11.5, 16.5, 11.5))},
	sim.Pylon: {Bare, icon(line(6.5, 22, 12, 2, 17.5, 22), line(3.5, 9, 3.5, 6.5, 20.5, 6.5, 20.5, 9), line(5.5, 12, 18.5, 12),
		line(9, 13, 17, 20.5), line(15, 13, 7, 20.5)).bold(1.6)},
	sim.Substation: {Square, icon(circle(9, 12, 5.5), circle(15, 12, 5.5), line(1.5, 12, 3.5, 12), line(20.5, 12, 22.5, 12))},
	sim.Breaker:    {Square, icon(circle(5, 12, 2), circle(19, 12, 2), line(7, 12, 17, 12))},
	sim.Busbar:     {Square, icon(box(2, 10.5, 20, 3, 0.6).solid(), line(8.5, 3.5, 8.5, 10), line(15.5, 3.5, 15.5, 10), line(5, 14, 5, 20.5), line(12, 14, 12, 20.5), line(19, 14, 19, 20.5)).bold(2.2)},
	sim.Mains:      {Square, icon(line(9, 3, 9, 8), line(15, 3, 15, 8), polygon(6, 8, 18, 8, 18, 13, 14, 17, 10, 17, 6, 13), line(12, 17, 12, 21.5)).bold(1.8)},
	sim.Generator:  {Square, icon(bolt)},
	sim.Solar:      {Square, icon(polygon(6, 5, 18, 5, 21, 16, 3, 16), line(12, 5, 12, 20), line(4.6, 10.5, 19.4, 10.5), line(8, 20, 16, 20)).bold(1.8)},
	sim.Battery:    {Square, icon(box(2.5, 7, 16, 10, 2), line(21.5, 10.5, 21.5, 13.5), line(6.5, 10.5, 6.5, 13.5), line(10.5, 10.5, 10.5, 13.5))},
	sim.UPS:        {Square, icon(box(5.5, 4.5, 13, 17, 2), line(10, 2, 14, 2), line(13, 8, 9.5, 13, 14.5, 13, 11, 18)).bold(1.8)},
}

// PartIcon returns the icon of a kind of part.
func PartIcon(kind sim.Kind) *Icon { return partLooks[kind].icon }

// PartShape returns the shape of a kind of part.
func PartShape(kind sim.Kind) Shape { return partLooks[kind].shape }

var cableLooks = [sim.CableKindCount]struct {
	width float64
	icon  *Icon
}{
	sim.Thin:  {0.125, icon(circle(5.5, 18.5, 2), circle(18.5, 5.5, 2), line(7, 17, 17, 7))},
	sim.Thick: {0.245, icon(line(5.5, 18.5, 18.5, 5.5)).bold(6)},

	sim.Feeder: {0.3, icon(line(2, 6.5, 22, 6.5), line(2, 17.5, 22, 17.5), line(10.8, 9.6, 13.6, 12, 10.8, 14.4)).bold(1.7)},
	sim.Heavy:  {0.47, icon(box(2, 3, 20, 1.8, 0.4).solid(), box(2, 19.2, 20, 1.8, 0.4).solid(), line(6.5, 8.5, 10.5, 12, 6.5, 15.5), line(13.5, 8.5, 17.5, 12, 13.5, 15.5))},
}

// CableIcon returns the icon of a kind of cable.
func CableIcon(kind sim.CableKind) *Icon { return cableLooks[kind].icon }

// CableWidth is how wide a kind of cable is drawn at rest, in tiles.
func CableWidth(kind sim.CableKind) float64 { return cableLooks[kind].width }
