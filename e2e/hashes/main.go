// Hashes plays the campaign and some random games, and prints the hashes along
// the way, to compare between platforms. Standard input is a JSON object of
// each level's key and its solution.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"

	"busbar/assets"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func main() {
	var solutions map[string]string
	if err := json.NewDecoder(os.Stdin).Decode(&solutions); err != nil {
		log.Fatal(err)
	}
	for _, level := range assets.Campaign() {
		if err := playLevel(level, solutions[level.Key]); err != nil {
			log.Fatal(err)
		}
	}
	for seed := range uint64(40) {
		if err := playAtRandom(seed); err != nil {
			log.Fatal(err)
		}
	}
}

func report(game string, world *sim.World) { fmt.Println(game, "tick", world.Tick(), world.Hash()) }

func playLevel(level assets.Level, solution string) error {
	world, err := levelfile.Parse(level.Key, level.File, nil)
	if err != nil {
		return err
	}
	script, err := history.ParseScript(level.Key, []byte(solution))
	if err != nil {
		return err
	}
	return history.New(world, sim.Player).Play(script, math.MaxInt64, func([]sim.Event) {
		if world.Tick()%sim.TicksPerHour == 0 || world.Phase().Over() {
			report(level.Key, world)
		}
	})
}

func playAtRandom(seed uint64) error {
	gen := simtest.New(seed)
	world, err := sim.NewWorld(gen.Level())
	if err != nil {
		return err
	}
	for range 5 {
		gen.Play(20, world)
		report(fmt.Sprint("seed ", seed), world)
	}
	return nil
}
