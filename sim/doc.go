// Package sim holds the rules of Busbar: a site's LAN, its power grid, and the
// shift that puts them to the test. This is a whole game, which the package's
// example runs:
//
//	world, err := sim.NewWorld(level)
//	if err != nil {
//		log.Fatal(err)
//	}
//	moves := sim.Batch{sim.Place{Kind: sim.Hub, At: hub}, sim.Connect{From: line, To: hub}, sim.Connect{From: hub, To: desk}, sim.Start{}}
//	if _, err := world.Apply(moves, sim.Player); err != nil {
//		log.Fatal(err)
//	}
//	for !world.Phase().Over() {
//		world.Step()
//	}
//
// A [World] starts from a [Level] and changes in two ways only: [World.Apply]
// makes moves and [World.Step] runs a tick. The same moves on the same ticks
// give the same [World.Hash] on every platform.
//
// Every figure is a whole number. Traffic is in kbit/s, power in kW, energy in
// watt-ticks, money in dollars, and shares in thousandths.
package sim
