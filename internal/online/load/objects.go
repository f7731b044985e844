package load

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/room"
)

// Swarm is a room of clients whose objects all move in every interval.
type Swarm struct {
	Clients int `json:"clients"`
	Objects int `json:"objects"`
	Seconds int `json:"seconds"`
}

// SwarmFigures is how one kind of server bore a Swarm. A CPU figure is in cores.
type SwarmFigures struct {
	// Latency runs from an owner's send until another client has decoded that update, or a later one.
	Latency Percentiles `json:"latency"`
	// Sent is the share of the updates due that the clients found time to send,
	// and Arrived the share of those sampled that came before the run was given up.
	Sent           float64 `json:"sent"`
	Arrived        float64 `json:"arrived"`
	BytesPerUpdate float64 `json:"bytes_per_update"`
	BytesPerSecond float64 `json:"bytes_per_second"`
	ServerCPU      float64 `json:"server_cpu"`
	ClientCPU      float64 `json:"client_cpu"`
	ServerMemory   int64   `json:"server_memory"`
}

// KeptUp reports whether nearly every update was sent, and all that were sampled arrived.
func (f SwarmFigures) KeptUp() bool { return f.Sent >= 0.95 && f.Arrived == 1 }

// SwarmReport sets the server beside a relay of text lines.
type SwarmReport struct {
	Swarm
	Busbar SwarmFigures `json:"busbar"`
	Relay  SwarmFigures `json:"relay"`
}

const (
	longestSwarm = 60 // seconds
	// lateTime is how long after the last send an update is waited for.
	lateTime = time.Second
)

// Run measures the server, and then the relay.
func (s Swarm) Run(ctx context.Context) (report SwarmReport, err error) {
	switch most := min(s.Clients*live.MaxFleeting, live.MaxObjects); {
	case s.Clients < 2 || s.Clients > coop.MaxPlayers:
		return report, fmt.Errorf("a room takes from 2 to %d clients", coop.MaxPlayers)
	case s.Objects < s.Clients || s.Objects > most:
		return report, fmt.Errorf("%d clients can own from %d to %d objects", s.Clients, s.Clients, most)
	case s.Seconds < 1 || s.Seconds > longestSwarm:
		return report, fmt.Errorf("a run lasts from 1 to %d seconds", longestSwarm)
	}
	report.Swarm = s
	server, err := StartServer(ctx)
	if err != nil {
		return report, err
	}
	if report.Busbar, err = s.measure(ctx, server, joinGuests); err != nil {
		return report, err
	}
	relay, err := startChild(ctx, []string{"load", "relay"}, func() {})
	if err != nil {
		return report, err
	}
	report.Relay, err = s.measure(ctx, relay, joinRelay)
	return report, err
}

// A pilot is one client of a swarm.
type pilot interface {
	// send moves its objects to where they are at a step, and sends that.
	send(step int) error
	// listen decodes what comes, and shows it to a watch, until a time.
	listen(until time.Time, w *watch) error
}

// joinSwarm connects every pilot of a swarm, for as long as ctx lasts.
type joinSwarm func(ctx context.Context, url string, s Swarm) ([]pilot, error)

// share is how many of the objects a client owns.
func (s Swarm) share(client int) int { return (s.Objects + s.Clients - 1 - client) / s.Clients }

func (s Swarm) steps() int { return s.Seconds * int(time.Second/room.Interval) }

func (s Swarm) measure(ctx context.Context, server *Child, join joinSwarm) (SwarmFigures, error) {
	defer server.Stop()
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	pilots, err := join(ctx, server.URL(), s)
	if err != nil {
		return SwarmFigures{}, err
	}
	before, err := readMeters(ctx, server)
	if err != nil {
		return SwarmFigures{}, err
	}
	log, faults := newFlightLog(s), make([]error, len(pilots))
	var flying sync.WaitGroup
	for i, p := range pilots {
		flying.Go(func() { faults[i] = log.fly(ctx, i, p) })
	}
	flying.Wait()
	after, err := readMeters(ctx, server)
	if err = cmp.Or(ctx.Err(), err, cmp.Or(faults...)); err != nil {
		return SwarmFigures{}, err
	}

	// All that was used is set against the time of sending, though some of it came just after.
	seconds, updates := float64(s.Seconds), float64(log.updates.Load())
	grown := func(metric string) float64 { return after.server[metric] - before.server[metric] }
	latency := log.latencies.Percentiles()
	return SwarmFigures{
		Latency: latency, Sent: updates / float64(s.Objects*s.steps()), Arrived: 1 - float64(log.lost.Load())/float64(max(latency.Samples, 1)),
		BytesPerUpdate: grown(receivedMetric) / max(updates, 1), BytesPerSecond: grown(sentMetric) / seconds,
		ServerCPU: grown(cpuMetric) / seconds, ClientCPU: (after.own.CPU() - before.own.CPU()).Seconds() / seconds,
		ServerMemory: after.server.Memory(),
	}, nil
}

const sentMetric, receivedMetric = "busbar_sent_bytes_total", "busbar_received_bytes_total"

type meters struct{ server, own Metrics }

func readMeters(ctx context.Context, server *Child) (m meters, err error) {
	if m.server, err = server.Metrics(ctx); err == nil {
		m.own, err = OwnMetrics()
	}
	return m, err
}
