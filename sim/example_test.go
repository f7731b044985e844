package sim_test

import (
	"fmt"
	"log"

	"busbar/sim"
)

func Example() {
	line, hub, desk := sim.Tile{X: 0, Y: 0}, sim.Tile{X: 3, Y: 0}, sim.Tile{X: 6, Y: 0}
	world, err := sim.NewWorld(&sim.Level{
		Terms: sim.Terms{Size: sim.Tile{X: 8, Y: 4}, LAN: true, Ticks: sim.TicksPerHour, Goals: []sim.Goal{{Kind: sim.Online, Target: 1}}},
		Parts: []sim.Part{{ID: 0, Kind: sim.Wan, At: line}, {ID: 1, Kind: sim.PC, At: desk}},
	})
	if err != nil {
		log.Fatal(err)
	}
	moves := sim.Batch{sim.Place{Kind: sim.Hub, At: hub}, sim.Connect{From: line, To: hub}, sim.Connect{From: hub, To: desk}, sim.Start{}}
	if _, err := world.Apply(moves, sim.Player); err != nil {
		log.Fatal(err)
	}
	for !world.Phase().Over() {
		world.Step()
	}
	fmt.Println(world.Phase(), "with", world.InService(), "device in service")
	// Output: won with 1 device in service
}
