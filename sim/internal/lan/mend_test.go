package lan

import (
	"slices"
	"testing"
)

var steady = Traffic{Scales: Scales{Demand: Full}, Habits: []int64{0}}

// heap is a wan in slot 0 and switches in which slot n hangs from slot n/2 by link n.
func heap(nodes int32) *Network {
	n := &Network{}
	n.SetNode(0, Node{Role: Wan, Bus: 900_000})
	n.SetAwake(0, true)
	for slot := int32(1); slot < nodes; slot++ {
		n.SetNode(slot, Node{ID: slot, Role: Switch, Bus: 900_000})
		n.SetAwake(slot, true)
		n.AddLink(slot, Link{Ends: [2]int32{slot / 2, slot}, Capacity: 200_000})
	}
	n.Evaluate(steady)
	return n
}

func TestAnEditMovesOnlyWhatHangsFromIt(t *testing.T) {
	n := heap(1000)
	for _, step := range []struct {
		name string
		edit func()
		want []int32
	}{
		{"a switch sleeps", func() { n.SetAwake(300, false) }, []int32{300, 600, 601}},
		{"it wakes", func() { n.SetAwake(300, true) }, []int32{300, 600, 601}},
		{"a standby is laid", func() { n.AddLink(0, Link{Ends: [2]int32{300, 301}, Capacity: 1}) }, nil},
		{"it takes over", func() { n.RemoveLink(301) }, []int32{301, 602, 603}},
		{"a node is set as it was", func() { n.SetNode(1, n.nodes[1].Node) }, nil},
	} {
		before := slices.Clone(n.main.branches)
		step.edit()
		n.Evaluate(steady)
		var got []int32
		for slot, now := range n.main.branches {
			if now != before[slot] { // a node that is hung again has a new place
				got = append(got, int32(slot))
			}
		}
		if !slices.Equal(got, step.want) {
			t.Errorf("%s: %v were moved, want %v", step.name, got, step.want)
		}
	}
}

func TestEditsDoNotLengthenThePass(t *testing.T) {
	const nodes = 1000
	n := heap(nodes)
	for slot := int32(1); slot < nodes; slot++ {
		for _, awake := range []bool{false, true} {
			n.SetAwake(slot, awake)
			n.Evaluate(steady)
		}
		if places := len(n.main.flows.at); places > nodes*6/5 {
			t.Fatalf("after node %d slept and woke, the pass has %d places for %d nodes", slot, places, nodes)
		}
	}
}
