package lan

import "math/bits"

// Service is what a wan or a kind of host provides. Each has a tree of its own.
type Service uint8

const (
	// Outside is the service of the wans.
	Outside Service = 0
	// ServiceCount is the number of services.
	ServiceCount = 4
)

// Services has a bit for each of some services.
type Services uint8

// Has reports whether a service is one of them.
func (s Services) Has(service Service) bool { return s>>service&1 == 1 }

// Count is how many they are.
func (s Services) Count() int { return bits.OnesCount8(uint8(s)) }

// standing is what the last tuning found of a node.
type standing struct {
	fit     bool // in service, if congestion allows
	counted bool // among the fit devices
}

// judge brings a node's standing up to date. What is not a device is fit if it reaches any wan or host.
func (n *Network) judge(slot int32) {
	node, b := &n.nodes[slot], &n.main.branches[slot]
	now := standing{fit: b.online() && b.search != fromStandIn}
	if now.fit && node.Role == Device {
		now.fit = n.Missing(slot) == 0 && !n.domainOf(slot).storms
		now.counted = now.fit
	}
	if now == node.standing {
		return
	}
	if node.counted {
		n.fitDevices--
	}
	if node.standing = now; node.counted {
		n.fitDevices++
	}
	if node.Watched {
		n.news.add(slot)
	}
}

// Missing is what a device uses and has no route to.
func (n *Network) Missing(slot int32) Services {
	missing := n.nodes[slot].Uses
	for _, t := range n.trees {
		if t.branches[slot].routed() {
			missing &^= 1 << t.service
		}
	}
	return missing
}

// Fit reports whether a node is in service, congestion aside.
func (n *Network) Fit(slot int32) bool { return n.nodes[slot].fit }

// Served reports whether a node is in service.
func (n *Network) Served(slot int32) bool { return n.Fit(slot) && n.Congestion(slot) <= Choking }

// ServedDevices counts the devices that are in service.
func (n *Network) ServedDevices() int64 { return n.fitDevices - n.congestion.choked }

// ServiceChanges reports, once each, the slots that have been set or removed since
// the last call, and the Watched ones for which Fit has changed.
func (n *Network) ServiceChanges(report func(slot int32, fit bool)) {
	for _, slot := range n.news.slots {
		n.step(0)
		report(slot, n.Fit(slot))
	}
	n.news.clear()
}

// Reaches reports whether a node has a route to a service. A Leaf has none to one that it does not use.
func (n *Network) Reaches(slot int32, service Service) bool {
	t := n.treeOf(service)
	return t != nil && t.branches[slot].routed()
}

// Hops counts the links on a node's route to a service.
func (n *Network) Hops(slot int32, service Service) (hops int64, routed bool) {
	if !n.Reaches(slot, service) {
		return 0, false
	}
	return int64(n.treeOf(service).branches[slot].depth), true
}

// Route lists the nodes from one to the provider of a service, both included. It is nil if there is no route.
func (n *Network) Route(slot int32, service Service) (route []int32) {
	if !n.Reaches(slot, service) {
		return nil
	}
	for t := n.treeOf(service); slot != none; slot = t.branches[slot].parent {
		route = append(route, slot)
	}
	return route
}

// Users lists the devices whose shares of a service pass a node or end at it, in no set order.
func (n *Network) Users(slot int32, service Service) (users []int32) {
	t := n.treeOf(service)
	if t == nil || !t.branches[slot].carries() {
		return nil
	}
	for _, below := range n.subtree(t, slot, everyNode) {
		if n.nodes[below].Uses.Has(service) {
			users = append(users, below)
		}
	}
	return users
}

// Carried is how much of a service crosses a link, and the end that it comes from. That is negative if the link is not in the service's tree.
func (n *Network) Carried(link int32, service Service) (from int32, load int64) {
	if t := n.treeOf(service); t != nil {
		if child, ok := n.childIn(t, link); ok {
			return child, t.flowOf(child).below
		}
	}
	return none, 0
}
