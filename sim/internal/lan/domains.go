package lan

import "slices"

// domains names each broadcast domain by its head, the root or split switch that
// starts it, so that one can come or go without a visit to the others' nodes.
type domains struct {
	byHead    []domain
	heads     []int32 // by number; none where a domain has just ended
	founded   []int32 // heads that have no number yet
	ended     bool
	recounted slotSet // heads whose members have changed
	spare     []int32
}

type domain struct {
	members   int32 // online devices
	allowance int32 // the members that its flows are tuned for, and never fewer than it has
	number    int32
	looped    int32 // its clusters that are in a group with a loop
	storms    bool
}

func (d *domain) broadcast(chatter int64) int64 {
	if d.storms {
		return StormBroadcast
	}
	return int64(d.members) * chatter
}

// mostBroadcast holds until the domain is tuned again.
func (d *domain) mostBroadcast(chatter int64) int64 {
	if d.storms {
		return StormBroadcast
	}
	return int64(d.allowance) * chatter
}

func (n *Network) joinDomain(slot, parent int32) {
	node := &n.nodes[slot]
	node.member, node.head, node.cluster = node.Role == Device, slot, slot
	if parent != none && !n.nodes[parent].Guards {
		node.cluster = n.nodes[parent].cluster
	}
	if parent != none && !node.Split {
		node.head = n.nodes[parent].head
	} else {
		n.domains.founded = append(n.domains.founded, slot)
	}
	n.countMember(slot, +1)
}

func (n *Network) leaveDomain(slot int32) {
	if d := &n.domains; n.nodes[slot].head == slot {
		d.heads[d.byHead[slot].number], d.ended = none, true
	}
	n.countMember(slot, -1)
}

func (n *Network) countMember(slot, change int32) {
	if node := &n.nodes[slot]; node.member {
		n.domainOf(slot).members += change
		n.domains.recounted.add(node.head)
	}
}

// numberDomains merges the new heads among the rest, whose order no edit changes.
func (n *Network) numberDomains() {
	d := &n.domains
	if !d.ended && len(d.founded) == 0 {
		return
	}
	rest, merged := slices.DeleteFunc(d.heads, func(head int32) bool { return head == none }), d.spare[:0]
	slices.SortFunc(d.founded, n.main.searchOrder)
	for _, head := range d.founded {
		before, _ := slices.BinarySearchFunc(rest, head, n.main.searchOrder)
		merged, rest = append(append(merged, rest[:before]...), head), rest[before:]
	}
	merged = append(merged, rest...)
	d.heads, d.spare = merged, d.heads
	d.founded, d.ended = d.founded[:0], false
	for number, head := range d.heads {
		d.byHead[head].number = int32(number)
	}
}

func (n *Network) domainOf(slot int32) *domain { return &n.domains.byHead[n.nodes[slot].head] }

func (n *Network) domainOfLink(link int32) *domain {
	ends := n.links[link].Ends
	a, b := n.domainOf(ends[0]), n.domainOf(ends[1])
	if b.number < a.number {
		return b
	}
	return a
}

// Domain returns an online node's broadcast domain.
func (n *Network) Domain(slot int32) int32 { return n.domainOf(slot).number }

// LinkDomain returns the domain that a working link belongs to.
func (n *Network) LinkDomain(link int32) int32 { return n.domainOfLink(link).number }

// Members counts the online devices of a domain.
func (n *Network) Members(domain int32) int64 {
	return int64(n.domains.byHead[n.domains.heads[domain]].members)
}
