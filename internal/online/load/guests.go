package load

import (
	"context"
	"fmt"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/live"
	"busbar/sim"
)

var drones = live.Define[drone]("drone", live.Fleeting)

// guestPilot is the game's own client, with no screen.
type guestPilot struct {
	*guest.Guest
	client int
	own    []*live.Object
	// leads is the first drone of each client.
	leads []*live.Object
	ran   time.Time
	timer *time.Timer
}

func joinGuests(ctx context.Context, url string, s Swarm) ([]pilot, error) {
	world, err := sim.NewWorld(&sim.Level{Terms: sim.Terms{Size: sim.Tile{X: boardSide, Y: boardSide}, LAN: true}})
	if err != nil {
		return nil, err
	}
	var guests []*guestPilot
	for i := range s.Clients {
		p, request := &guestPilot{client: i, timer: time.NewTimer(0)}, client.Request{URL: url, Name: fmt.Sprint("Pilot ", i)}
		if i == 0 {
			p.Guest = guest.Open(request, world, false)
			err = p.await(ctx, p.InStep)
		} else {
			request.Code = guests[0].Status().Code
			p.Guest = guest.Join(request)
		}
		if context.AfterFunc(ctx, p.Close); err != nil {
			return nil, err
		}
		guests = append(guests, p)
	}
	for _, p := range guests {
		if err := p.await(ctx, p.InStep); err != nil {
			return nil, err
		}
		for index := range s.share(p.client) {
			p.own = append(p.own, drones.Create(&p.Objects, droneAt(p.client, index, 0)))
		}
		p.SendObjects()
	}
	var pilots []pilot
	for _, p := range guests {
		if err := p.await(ctx, func() bool { return p.findLeads(guests, s.Objects) }); err != nil {
			return nil, err
		}
		pilots = append(pilots, p)
	}
	return pilots, nil
}

// findLeads reports whether every object has been met.
func (p *guestPilot) findLeads(guests []*guestPilot, objects int) bool {
	type key struct {
		owner  int
		handle uint32
	}
	met := make(map[key]*live.Object, objects)
	for object := range drones.All(&p.Objects) {
		met[key{object.Owner, object.Key()}] = object
	}
	p.leads = nil
	for _, other := range guests {
		p.leads = append(p.leads, met[key{other.Me, other.own[0].Key()}])
	}
	return len(met) == objects
}

func (p *guestPilot) await(ctx context.Context, so func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for p.Run(0, nil); !so(); p.Run(0, nil) {
		if status := p.Status(); status.Err != nil {
			return status.Err
		}
		select {
		case <-p.Arrived:
		case <-ctx.Done():
			return fmt.Errorf("filling the room: %w", ctx.Err())
		}
	}
	p.ran = time.Now()
	return nil
}

func (p *guestPilot) send(step int) error {
	for index, object := range p.own {
		drones.Set(object, droneAt(p.client, index, step))
	}
	p.SendObjects()
	return p.Status().Err
}

func (p *guestPilot) listen(until time.Time, w *watch) error {
	for p.timer.Reset(time.Until(until)); ; {
		select {
		case <-p.timer.C:
			return p.Status().Err
		case <-p.Arrived:
		}
		now := time.Now()
		p.Run(now.Sub(p.ran), nil)
		p.ran = now
		for other := range w.seen {
			w.see(other, drones.Get(p.leads[other]).Step)
		}
	}
}
