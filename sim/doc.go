// Package sim holds the rules of Busbar: a site's LAN, its power grid, and the
// shift that puts them to the test.
//
// A [World] starts from a [Level] and changes in two ways only: [World.Apply]
// makes moves and [World.Step] runs a tick. The same moves on the same ticks
// give the same [World.Hash] on every platform.
//
// Every figure is a whole number. Traffic is in kbit/s, power in kW, energy in
// watt-ticks, money in dollars, and shares in thousandths.
package sim
