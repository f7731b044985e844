package server

import (
	"net/netip"
	"sync"

	"busbar/internal/online/wire"
)

// nobody is the address that is charged with what no client of this server has asked for, such as a tournament that it found running.
var nobody netip.Prefix

// pool is something that every address draws on. Each can take only half of what the others leave, so none can shut the rest out.
type pool struct {
	size int
	// exhausted is why anyone is refused when none is free, and overdrawn why an address is that has had its share.
	exhausted, overdrawn wire.Reason

	mu   sync.Mutex
	used int
	held map[netip.Prefix]int
}

func newRoomPool(size int) *pool {
	return &pool{size: size, exhausted: wire.TooManyRooms, overdrawn: wire.TooManyRoomsFromAddress}
}

// check returns why an address could not take so much now.
func (p *pool) check(from netip.Prefix, amount int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.refuse(from, amount)
}

func (p *pool) take(from netip.Prefix, amount int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	err := p.refuse(from, amount)
	if err == nil {
		p.charge(from, amount)
	}
	return err
}

// force is take for what is there already, whether or not it fits.
func (p *pool) force(from netip.Prefix, amount int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.charge(from, amount)
}

// inUse is how much has been taken.
func (p *pool) inUse() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.used
}

func (p *pool) release(from netip.Prefix, amount int) { p.force(from, -amount) }

func (p *pool) refuse(from netip.Prefix, amount int) error {
	free := p.size - p.used
	share := (free + p.held[from] + 1) / 2
	if from == nobody {
		share = p.size
	}
	switch {
	case amount > min(free, share):
		return wire.Limit(p.exhausted, p.size)
	case p.held[from]+amount > share:
		return wire.Refuse(p.overdrawn)
	}
	return nil
}

func (p *pool) charge(from netip.Prefix, amount int) {
	if p.held == nil {
		p.held = map[netip.Prefix]int{}
	}
	p.used += amount
	if p.held[from] += amount; p.held[from] == 0 {
		delete(p.held, from)
	}
}
