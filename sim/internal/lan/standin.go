package lan

// standIn is the root of a network that has no wan and no host: its node with the lowest id.
type standIn struct {
	slot     int32
	chosen   bool
	needless bool // there was a wan or a host when the trees were last mended
}

func (s *standIn) is(slot int32) bool { return s.chosen && s.slot == slot }

func (n *Network) chooseStandIn() {
	s := &n.standIn
	lowest := int32(none)
	consider := func(slot int32) {
		if node := &n.nodes[slot]; node.Role != 0 && (lowest == none || node.ID < n.nodes[lowest].ID) {
			lowest = slot
		}
	}
	switch s.needless = n.providers > 0; {
	case s.needless:
	case s.chosen && !n.main.severed.contains(s.slot): // only a newcomer can be lower
		consider(s.slot)
		for _, slot := range n.edited.slots {
			consider(slot)
		}
	default:
		for slot := range int32(len(n.nodes)) {
			consider(slot)
		}
	}
	if s.is(lowest) {
		return
	}
	if s.chosen {
		n.touch(s.slot)
	}
	if s.slot, s.chosen = lowest, lowest != none; s.chosen {
		n.touch(lowest)
	}
}
