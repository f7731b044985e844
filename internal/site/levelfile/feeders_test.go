package levelfile

import (
	"strings"
	"testing"

	"busbar/sim"
)

func twoBusbars(cable, more string) []byte {
	return []byte(`{"format": 1, "size": [20, 20], "systems": ["lan", "power"], ` + more + `
		"cables": [{"ends": [2, 3], "kind": "thick"}, ` + cable + `],
		"parts": [{"id": 0, "kind": "busbar", "at": [0, 0]}, {"id": 1, "kind": "busbar", "at": [9, 0], "ports": 64},
			{"id": 2, "kind": "hub", "at": [0, 5]}, {"id": 3, "kind": "hub", "at": [9, 5]}, {"id": 4, "kind": "pc", "at": [9, 6]}]}`)
}

func TestACableBetweenBusbarsIsAFeederUnlessItSaysOtherwise(t *testing.T) {
	world, err := Parse("level", twoBusbars(`{"ends": [1, 0], "capacity": 250, "reactance": 0.059}`, ""), nil)
	if err != nil {
		t.Fatal(err)
	}
	want := sim.Cable{Ends: sim.Ends{0, 1}, Kind: sim.Feeder, Capacity: 250 * sim.Kilowatt, Reactance: 59}
	if got, _ := world.Cable(want.Ends); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBadFeedersAndTheirTermsAreRefusedWithTheCause(t *testing.T) {
	const feeder = `{"ends": [0, 1]}`
	for want, text := range map[string][]byte{
		"the busbar at 0,0 takes only feeders":           twoBusbars(`{"ends": [0, 1], "kind": "thin"}`, ""),
		"cannot end at the hub at 0,5":                   twoBusbars(`{"ends": [0, 2]}`, ""),
		"cannot end at the hub at 9,5":                   twoBusbars(`{"ends": [3, 4], "kind": "heavy"}`, ""),
		`only a feeder can have "reactance"`:             twoBusbars(`{"ends": [3, 4], "reactance": 1}`, ""),
		"reactance is 0, but must be from 0.001 to":      twoBusbars(`{"ends": [0, 1], "reactance": 0}`, ""),
		"grid_rating is 0, but must be from 1 to":        twoBusbars(feeder, `"grid_rating": 0,`),
		"two prices of the mains begin at the same time": twoBusbars(feeder, `"mains_price": [{"from": "9:00", "price": 1}, {"from": "09:00", "price": 2}],`),
	} {
		if _, err := Parse("level", text, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
