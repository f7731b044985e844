package lan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/sim/internal/spatial"
)

// plan is a kind of network for random edits to wander over.
type plan struct {
	name          string
	nodes, links  int
	reach         int // how far apart in slots the ends of a link may be, so short means deep
	wans, splits  int // in a hundred nodes
	hosts, radios int // likewise
	rules         Rules
}

var plans = []plan{
	{"tiny", 6, 8, 6, 15, 50, 0, 0, Rules{}},
	{"loops", 40, 70, 40, 6, 30, 0, 0, Rules{}},
	{"no wan", 30, 45, 30, 0, 30, 0, 10, Rules{Storms: true}},
	{"a wan now and then", 25, 40, 25, 3, 30, 0, 0, Rules{}},
	{"deep", 120, 260, 3, 2, 10, 0, 0, Rules{}},
	{"large domains", 250, 500, 250, 1, 0, 0, 0, Rules{}},
	{"a host now and then", 8, 9, 8, 5, 50, 8, 20, Rules{Storms: true}},
	{"islands", 60, 60, 6, 2, 30, 15, 20, Rules{}},
	{"storms", 50, 75, 8, 6, 60, 10, 15, Rules{Storms: true}},
	{"congestion", 50, 80, 20, 5, 30, 12, 15, Rules{Storms: true, Slows: true}},
}

// site makes random edits to a network, and keeps its own record of them.
type site struct {
	plan
	*Network
	rng     *rand.Rand
	specs   []Node // by slot; a free one is zero
	awake   []bool
	laid    []bool
	radios  map[int32]radio
	served  []bool // as ServiceChanges has reported
	traffic Traffic
}

func newSite(p plan, seed uint64) *site {
	s := &site{
		plan: p, Network: &Network{Rules: p.rules}, rng: rand.New(rand.NewPCG(seed, 0)),
		radios: map[int32]radio{},
		specs:  make([]Node, p.nodes), awake: make([]bool, p.nodes), served: make([]bool, p.nodes), laid: make([]bool, p.links),
	}
	for slot := range int32(p.nodes) {
		s.setNode(slot)
	}
	for slot := range int32(p.links) {
		s.addLink(slot)
	}
	s.rescale()
	s.changeHabits()
	return s
}

func (s *site) oneIn(n int) bool { return s.rng.IntN(n) == 0 }

func (s *site) setNode(slot int32) {
	spec, isNew := Node{ID: s.specs[slot].ID, Watched: true}, s.specs[slot].Role == 0
	if isNew {
		spec.ID = s.rng.Int32N(1000)*1000 + slot // unique, and in no order
	}
	if isNew && s.rng.IntN(100) < s.plan.radios {
		s.radios[slot] = radio{spatial.Point{X: slot % 8, Y: slot / 8}, s.rng.Int32N(2) * (2 + s.rng.Int32N(3))}
	}
	r, isRadio := s.radios[slot]
	switch {
	case isRadio && r.reach > 0:
		spec.Role, spec.Bus = Switch, 150_000
	case isRadio:
		spec.Role, spec.Fixed, spec.Uses, spec.Leaf = Device, s.rng.Int64N(60_000), s.uses(), true
	case s.rng.IntN(100) < s.wans:
		spec.Role, spec.Bus, spec.Guards = Wan, 900_000, true
	case s.rng.IntN(100) < s.hosts:
		spec.Role, spec.Serves = Host, Service(1+s.rng.IntN(ServiceCount-1))
	case s.oneIn(2):
		spec.Role, spec.Habit, spec.Fixed, spec.Uses = Device, s.rng.Int32N(3), s.rng.Int64N(20_000), s.uses()
	case s.oneIn(3):
		spec.Role, spec.Bus = Hub, 240_000
	default:
		spec.Role, spec.Bus, spec.Guards, spec.Split = Switch, 900_000, true, s.rng.IntN(100) < s.splits
	}
	s.specs[slot] = spec
	if s.SetNode(slot, spec); isRadio {
		s.AddRadio(slot, r.at, r.reach)
	}
	if isNew {
		s.setAwake(slot)
	}
}

func (s *site) uses() Services {
	if s.hosts == 0 {
		return 1 << Outside
	}
	return 1<<s.rng.IntN(ServiceCount) | Services(s.rng.IntN(1<<ServiceCount)*s.rng.IntN(2))
}

func (s *site) takesLinks(slot int32) bool { return s.specs[slot].Role != 0 && !s.specs[slot].Leaf }

func (s *site) setAwake(slot int32) {
	s.awake[slot] = !s.oneIn(8)
	s.SetAwake(slot, s.awake[slot])
}

func (s *site) removeNode(slot int32) {
	for _, link := range slices.Collect(s.Links(slot)) {
		s.removeLink(link)
	}
	s.RemoveNode(slot)
	delete(s.radios, slot)
	s.specs[slot], s.awake[slot] = Node{}, false
}

func (s *site) addLink(slot int32) {
	a := int32(s.rng.IntN(s.plan.nodes))
	b := (a + 1 + int32(s.rng.IntN(s.reach))) % int32(s.plan.nodes)
	if _, joined := s.Between(a, b); joined || a == b || !s.takesLinks(a) || !s.takesLinks(b) {
		return
	}
	link := Link{Ends: [2]int32{a, b}, Capacity: 100_000 + s.rng.Int64N(200_000), Down: s.oneIn(20)}
	if !link.Down && s.oneIn(4) {
		link.Loss = LossLimit - s.rng.Int64N(3*Full) // about to drop
	}
	s.AddLink(slot, link)
	s.laid[slot] = true
}

func (s *site) removeLink(slot int32) {
	s.RemoveLink(slot)
	s.laid[slot] = false
}

func (s *site) rescale() {
	s.traffic.Scales = Scales{Demand: s.rng.Int64N(2 * Full), Broadcast: s.rng.Int64N(200 * Full / int64(s.plan.nodes))}
}

func (s *site) changeHabits() {
	s.traffic.Habits = append(s.traffic.Habits[:0], 0, s.rng.Int64N(30_000), s.rng.Int64N(30_000))
}

func (s *site) edit() {
	node, link := int32(s.rng.IntN(s.plan.nodes)), int32(s.rng.IntN(s.plan.links))
	switch choice := s.rng.IntN(20); {
	case s.specs[node].Role == 0 || choice < 2:
		s.setNode(node)
	case choice < 3:
		s.removeNode(node)
	case choice < 9:
		s.setAwake(node)
	case !s.laid[link]:
		s.addLink(link)
	default:
		if s.removeLink(link); !s.oneIn(4) {
			s.addLink(link)
		}
	}
}

// afresh builds the same network with no history.
func (s *site) afresh() *Network {
	fresh := &Network{Rules: s.Rules}
	for slot, spec := range s.specs {
		fresh.SetNode(int32(slot), spec)
		if r, ok := s.radios[int32(slot)]; ok {
			fresh.AddRadio(int32(slot), r.at, r.reach)
		}
		fresh.SetAwake(int32(slot), s.awake[slot])
	}
	for slot, laid := range s.laid {
		if laid {
			fresh.AddLink(int32(slot), s.Link(int32(slot)))
		}
	}
	fresh.Evaluate(s.traffic)
	return fresh
}

// search is the breadth-first search as the rules word it. It returns the parent
// and the domain of each node, and the domain of an offline one is none.
func (s *site) search() (parents, domains []int32) {
	var present []int32
	for slot, spec := range s.specs {
		if spec.Role != 0 {
			present = append(present, int32(slot))
		}
	}
	slices.SortFunc(present, func(a, b int32) int { return int(s.specs[a].ID - s.specs[b].ID) })
	parents, domains = slices.Repeat([]int32{none}, len(s.specs)), slices.Repeat([]int32{none}, len(s.specs))
	var count int32
	searchFrom := func(roots ...int32) {
		queue := slices.DeleteFunc(roots, func(slot int32) bool { return !s.awake[slot] || domains[slot] != none })
		for _, root := range queue {
			domains[root], count = count, count+1
		}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, next := range s.neighbours(queue[0]) {
				if !s.awake[next] || domains[next] != none {
					continue
				}
				parents[next], domains[next], queue = queue[0], domains[queue[0]], append(queue, next)
				if s.specs[next].Split {
					domains[next], count = count, count+1
				}
			}
		}
	}
	having := func(role Role) []int32 {
		return slices.DeleteFunc(slices.Clone(present), func(slot int32) bool { return s.specs[slot].Role != role })
	}
	searchFrom(having(Wan)...)
	for _, host := range having(Host) {
		searchFrom(host)
	}
	if len(having(Wan))+len(having(Host)) == 0 && len(present) > 0 {
		searchFrom(present[0])
	}
	return parents, domains
}

// neighbours is those across a link that is up, or the air, in id order.
func (s *site) neighbours(here int32) []int32 {
	others := s.Joined(here)
	for slot := range s.Links(here) {
		if link := s.Link(slot); !link.Down {
			others = append(others, link.Ends[0]+link.Ends[1]-here)
		}
	}
	slices.SortFunc(others, func(a, b int32) int { return int(s.specs[a].ID - s.specs[b].ID) })
	return others
}

type nodeAnswers struct {
	Parent, Domain                       int32
	Fit, Served, Storming                bool
	Members, Demand, BusLoad, Congestion int64
	Lists                                string
}

func askNode(n *Network, slot int32) nodeAnswers {
	a := nodeAnswers{
		Parent: none, Domain: none, Fit: n.Fit(slot), Served: n.Served(slot), Storming: n.Storming(slot),
		Demand: n.Demand(slot), BusLoad: n.BusLoad(slot), Congestion: n.Congestion(slot),
	}
	if parent, ok := n.Parent(slot); ok {
		a.Parent = parent
	}
	if n.Online(slot) {
		a.Domain, a.Members = n.Domain(slot), n.Members(n.Domain(slot))
	}
	if a.Storming || n.nodes[slot].radio {
		a.Lists = fmt.Sprint(n.Loop(slot), slices.Sorted(slices.Values(n.Joined(slot))))
	}
	return a
}

type linkAnswers struct {
	Child, Domain           int32
	Load, Broadcast, Stress int64
}

func askLink(n *Network, slot int32) linkAnswers {
	a := linkAnswers{none, none, n.Load(slot), n.Broadcast(slot), n.Stress(slot)}
	if child, ok := n.Child(slot); ok {
		a.Child = child
	}
	if n.Working(slot) {
		a.Domain = n.LinkDomain(slot)
	}
	return a
}

func (s *site) evaluate() error {
	s.Evaluate(s.traffic)
	s.ServiceChanges(func(slot int32, served bool) { s.served[slot] = served })
	fresh := s.afresh()
	parents, domains := s.search()
	for slot := range int32(s.plan.nodes) {
		want := askNode(fresh, slot)
		want.Parent, want.Domain = parents[slot], domains[slot]
		if got := askNode(s.Network, slot); got != want || s.served[slot] != want.Fit {
			return fmt.Errorf("node %d is %+v and was reported served %t, want %+v", slot, got, s.served[slot], want)
		}
	}
	for slot := range int32(s.plan.links) {
		if s.laid[slot] && askLink(s.Network, slot) != askLink(fresh, slot) {
			return fmt.Errorf("link %d is %+v, want %+v", slot, askLink(s.Network, slot), askLink(fresh, slot))
		}
	}
	if err := s.checkLimits(); err != nil {
		return err
	}
	if got, want := s.ServedDevices(), fresh.ServedDevices(); got != want {
		return fmt.Errorf("%d devices are served, want %d", got, want)
	}
	return nil
}

// checkLimits raises every flow to its limit, for a moment. A stale limit would otherwise show only in the rare tick that overloads just that node.
func (s *site) checkLimits() error {
	strained := slices.Clone(s.strainedNodes())
	for _, t := range s.trees {
		defer func(actual []flow) { t.flows.at = actual }(slices.Clone(t.flows.at))
		for place := range t.flows.at[offline+1:] {
			f := &t.flows.at[offline+1+place]
			f.below = min(f.safe, 1<<40)
		}
	}
	for slot := range int32(s.plan.nodes) {
		if !slices.Contains(strained, slot) && s.BusStress(slot) > Full {
			return fmt.Errorf("the limits of node %d allow its bus a stress of %d", slot, s.BusStress(slot))
		}
	}
	for slot, laid := range s.laid {
		if link := int32(slot); laid && s.Working(link) && s.ownStress(link) > Full && !slices.Contains(strained, s.Link(link).Ends[0]) {
			return fmt.Errorf("the limits of link %d allow it a stress of %d", slot, s.ownStress(link))
		}
	}
	return nil
}

// advance checks that no overloaded link is passed over.
func (s *site) advance() error {
	want := make([]Link, s.plan.links)
	for slot := range int32(s.plan.links) {
		if !s.laid[slot] {
			continue
		}
		link := s.Link(slot)
		if stress := s.Stress(slot); stress <= Full || s.Slows {
			link.Loss = max(link.Loss-Full, 0)
		} else if link.Loss += stress; link.Loss > LossLimit {
			link.Down, link.Loss = true, 0
		}
		want[slot] = link
	}
	s.Advance()
	for slot := range int32(s.plan.links) {
		if s.laid[slot] && s.Link(slot) != want[slot] {
			return fmt.Errorf("link %d has become %+v, want %+v", slot, s.Link(slot), want[slot])
		}
	}
	return nil
}

func (s *site) round() error {
	edits := s.rng.IntN(4)
	if s.oneIn(20) {
		edits = s.plan.nodes
	}
	for range edits {
		s.edit()
	}
	if s.oneIn(5) {
		s.changeHabits()
	}
	if s.oneIn(40) {
		s.rescale()
	}
	if err := s.evaluate(); err != nil || s.oneIn(2) {
		return err
	}
	return s.advance()
}

func TestAMendedNetworkEqualsOneBuiltFromNothing(t *testing.T) {
	for _, p := range plans {
		t.Run(p.name, func(t *testing.T) {
			for seed := range uint64(3) {
				s := newSite(p, seed)
				for round := range 800 {
					if err := s.round(); err != nil {
						t.Fatalf("seed %d, round %d: %v", seed, round, err)
					}
				}
			}
		})
	}
}
