package load

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/coder/websocket"
)

// linePilot is a client of the relay. Each update is one line of about 140 bytes:
// a verb, the GUIDs of the owner and the object, a class, and the fields.
type linePilot struct {
	conn   *websocket.Conn
	client int
	heads  []string
	out    []byte
	// arrived lends the reader's buffer, and decoded gives it back.
	arrived chan []byte
	decoded chan struct{}
	timer   *time.Timer
	owners  map[string]int
	drones  map[string]*drone
}

func joinRelay(ctx context.Context, url string, s Swarm) (pilots []pilot, err error) {
	owners := map[string]int{}
	for i := range s.Clients {
		p := &linePilot{
			client: i, arrived: make(chan []byte), decoded: make(chan struct{}, 1), timer: time.NewTimer(0), owners: owners, drones: map[string]*drone{},
		}
		if p.conn, _, err = websocket.Dial(ctx, url, nil); err != nil { //nolint:bodyclose // Dial closes it
			return nil, err
		}
		p.conn.SetReadLimit(-1)
		context.AfterFunc(ctx, func() { _ = p.conn.CloseNow() })
		owner := newGUID()
		owners[owner] = i
		for range s.share(i) {
			p.heads = append(p.heads, "UpdateObject\t"+owner+"\t"+newGUID()+"\tNetworkDrone")
		}
		go p.read(ctx)
		pilots = append(pilots, p)
	}
	return pilots, nil
}

func newGUID() string {
	hex := fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())
	return hex[:8] + "-" + hex[8:12] + "-" + hex[12:16] + "-" + hex[16:20] + "-" + hex[20:]
}

func (p *linePilot) read(ctx context.Context) {
	defer close(p.arrived)
	var buffer bytes.Buffer
	for readInto(&buffer, p.conn) == nil {
		select {
		case p.arrived <- buffer.Bytes():
			<-p.decoded
		case <-ctx.Done():
		}
	}
}

func (p *linePilot) send(step int) error {
	p.out = p.out[:0]
	for index, head := range p.heads {
		d := droneAt(p.client, index, step)
		p.out = append(p.out, head...)
		for _, field := range [...]float64{d.At.X, d.At.Y, d.Heading} {
			p.out = strconv.AppendFloat(append(p.out, '\t'), field, 'f', 7, 64)
		}
		p.out = append(strconv.AppendInt(append(p.out, '\t'), int64(d.Step), 10), '\n')
	}
	return p.conn.Write(context.Background(), websocket.MessageBinary, p.out)
}

func (p *linePilot) listen(until time.Time, w *watch) error {
	for p.timer.Reset(time.Until(until)); ; {
		select {
		case <-p.timer.C:
			return nil
		case lines, open := <-p.arrived:
			if !open {
				return fmt.Errorf("the relay hung up on client %d", p.client)
			}
			err := p.decode(lines, w)
			if p.decoded <- struct{}{}; err != nil {
				return err
			}
		}
	}
}

func (p *linePilot) decode(lines []byte, w *watch) error {
	for line := range bytes.Lines(lines) {
		var verb, owner, object, class, x, y, heading, step []byte
		line = line[:len(line)-1]
		for _, field := range [...]*[]byte{&verb, &owner, &object, &class, &x, &y, &heading, &step} {
			*field, line, _ = bytes.Cut(line, []byte{'\t'})
		}
		d := p.drones[string(object)]
		if d == nil {
			d = &drone{}
			p.drones[string(object)] = d
		}
		var faults [4]error
		d.At.X, faults[0] = strconv.ParseFloat(string(x), 64)
		d.At.Y, faults[1] = strconv.ParseFloat(string(y), 64)
		d.Heading, faults[2] = strconv.ParseFloat(string(heading), 64)
		d.Step, faults[3] = strconv.Atoi(string(step))
		if err := cmp.Or(faults[:]...); err != nil {
			return err
		}
		if d.Step != 0 {
			w.see(p.owners[string(owner)], d.Step)
		}
	}
	return nil
}
