package server

import (
	"net"
	"net/netip"
	"slices"
	"testing"

	"busbar/internal/online/wire"
)

func TestTheDefaultsSuitTheMachine(t *testing.T) {
	for name, c := range map[string]struct {
		machine
		memory, connections, perAddress int
	}{
		"a server":           {machine{memory: 2e9, files: 1e6}, 1e9, 5000, 1000},
		"a small one":        {machine{memory: 512e6, files: 1e6}, 256e6, 1280, 640},
		"one with few files": {machine{memory: 2e9, files: 896}, 1e9, 672, 336},
	} {
		l := Limits{}.on(c.machine)
		if l.Memory != c.memory || l.Connections != c.connections || l.PerAddress != c.perAddress || l.roomMemory() < l.Memory/2 {
			t.Errorf("%s got %+v", name, l)
		}
	}
}

func TestARunningRoomGrowsALittleThoughItsAddressIsPastItsShare(t *testing.T) {
	const size = 1000 * holdingStep
	memory := newMemoryPool(size)
	school := &holding{pool: memory, from: netip.MustParsePrefix("192.0.2.1/32")}
	other := &holding{pool: memory, from: netip.MustParsePrefix("192.0.2.2/32")}
	if first, second := school.Reserve(size*2/5), other.Reserve(size*3/10); first != nil || second != nil {
		t.Fatal(first, second)
	}
	school.Settle(size * 2 / 5)
	if little, much := school.Reserve(size*2/5+leastLeeway), school.Reserve(size/2); little != nil || *wire.RefusalOr(much, "") != *wire.Refuse(wire.MemoryShareUsed) {
		t.Errorf("a little more got %v, and much more %v", little, much)
	}
	school.close()
	if other.close(); memory.inUse() != 0 {
		t.Errorf("%d bytes are still held", memory.inUse())
	}
}

func TestAFrameThatAClassWaitsForCountsOnce(t *testing.T) {
	b, site := newAdmission(Limits{Memory: LeastMemory}).backlog, make(wire.Frame, 4<<20)
	school := netip.MustParsePrefix("192.0.2.1/32")
	for range 200 {
		if err := b.hold(school, site); err != nil {
			t.Fatal(err)
		}
	}
	if b.hold(school, slices.Clone(site)) == nil {
		t.Error("one address had over half of the backlog")
	}
	for range 200 {
		b.release(parcel{site, true})
	}
	if b.pool.inUse() != 0 {
		t.Errorf("%d bytes are still held", b.pool.inUse())
	}
}

type connFrom struct {
	net.Conn
	address string
}

func (c *connFrom) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.address + ":5000"))
}

func TestAFullPorchLosesARequestOfTheAddressThatHasTheMost(t *testing.T) {
	p := newPending(newAdmission(Limits{Memory: LeastMemory}), 20)
	p.enter(&connFrom{address: "192.0.2.1"})
	for range 100 {
		for _, evicted := range p.enter(&connFrom{address: "192.0.2.2"}) {
			if evicted.RemoteAddr().String() != "192.0.2.2:5000" {
				t.Fatal("the one request of another address was cut off")
			}
		}
	}
	if len(p.callers) != 10 {
		t.Errorf("it holds %d, with files for 10", len(p.callers))
	}
}
