package servertest

import (
	"math/rand/v2"
	"net"
	"sync"
	"testing"
	"time"

	"busbar/internal/online/wire"
)

// Proxy is a bad network on loopback, in front of a server that the test has started.
type Proxy struct {
	listener      net.Listener
	delay, jitter time.Duration

	mu        sync.Mutex
	target    string
	swallowed Way
	conns     []net.Conn
}

// Way is a set of directions.
type Way uint8

// The directions.
const (
	ToServer Way = 1 << iota
	ToClient
)

// NewProxy holds what passes each way for delay, and up to jitter more.
func NewProxy(t testing.TB, target string, delay, jitter time.Duration) *Proxy {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{listener: listener, delay: delay, jitter: jitter, target: target}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			p.connect(conn)
		}
	}()
	t.Cleanup(func() {
		_ = listener.Close()
		p.Cut()
	})
	return p
}

// URL is that of the server's WebSocket, by way of the proxy.
func (p *Proxy) URL() string { return "ws://" + p.listener.Addr().String() + wire.Path }

// Aim sends new connections to another server. With no address, they are dropped.
func (p *Proxy) Aim(target string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.target = target
}

// Swallow loses all that is sent in some directions, and tells neither end, until the next Cut.
func (p *Proxy) Swallow(ways Way) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.swallowed = ways
}

// Cut ends every connection, and loses what is on its way.
func (p *Proxy) Cut() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns, p.swallowed = nil, 0
}

func (p *Proxy) connect(client net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	server, err := net.Dial("tcp", p.target)
	if err != nil {
		_ = client.Close()
		return
	}
	p.conns = append(p.conns, client, server)
	go p.carry(ToServer, client, server)
	go p.carry(ToClient, server, client)
}

// parcel has no data when it is the end of a connection.
type parcel struct {
	due  time.Time
	data []byte
}

func (p *Proxy) carry(way Way, from, to net.Conn) {
	parcels := make(chan parcel, 1024)
	defer close(parcels)
	go func() {
		for parcel := range parcels {
			if time.Sleep(time.Until(parcel.due)); len(parcel.data) == 0 {
				_ = to.Close()
			}
			_, _ = to.Write(parcel.data) // its reader finds any fault
		}
	}()
	for open := true; open; {
		data := make([]byte, 8<<10)
		n, _ := from.Read(data)
		p.mu.Lock()
		lost := p.swallowed&way != 0
		p.mu.Unlock()
		if open = n > 0; !lost {
			parcels <- parcel{time.Now().Add(p.delay + rand.N(p.jitter+1)), data[:n]}
		}
	}
}
