package cluster

import (
	"context"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"busbar/internal/online/coop"
	"busbar/internal/online/localcluster"
	"busbar/internal/online/tournament"
)

// takeoverTarget is reported and not asserted, since a busy machine can miss it.
const takeoverTarget = 15 * time.Second

// trial is a crowd on a cluster that is being broken.
type trial struct {
	*crowd
	*localcluster.Cluster
	// spell is the play between two faults.
	spell time.Duration
}

func TestFaults(t *testing.T) {
	players, thinking, spell := 90, 400*time.Millisecond, time.Second
	if *long {
		players, thinking, spell = 1000, time.Second, 5*time.Second
	}
	cluster := startCluster(t, crowded)
	r := trial{gather(t, socketOf(cluster.Balancer), players, thinking), cluster, spell}
	for _, server := range cluster.Servers {
		if metric(t, server, "busbar_connections") == 0 {
			t.Errorf("nobody is on %s", server.Name)
		}
	}
	r.inflict("nothing", r.Balancer, 0)

	r.inflict("kill the tournament's owner", ownerOf(t, cluster, tournament.Service), syscall.SIGKILL)
	r.inflict("pause the site's owner", ownerOf(t, cluster, coop.Service), syscall.SIGSTOP)
	r.inflict("kill the logs' NATS leader", r.leaderOf("ROOMS"), syscall.SIGKILL)
	if *long {
		r.inflict("kill the site's owner", ownerOf(t, cluster, coop.Service), syscall.SIGKILL)
		r.inflict("pause the tournament's owner", ownerOf(t, cluster, tournament.Service), syscall.SIGSTOP)
		r.inflict("kill the leases' NATS leader", r.leaderOf("KV_LEASES"), syscall.SIGKILL)
		r.inflict("pause the logs' NATS leader", r.leaderOf("ROOMS"), syscall.SIGSTOP)
	}
	for _, p := range slices.Concat(cluster.Servers, cluster.Nodes) {
		r.inflict("restart", p, syscall.SIGTERM)
	}

	r.until("someone has played on at another table", func() bool { return !all(r.players, func(p *player) bool { return p.moves == 0 }) })
	r.wantNoOffence()
	gestures, actions, moves := r.totals()
	t.Logf("%d builders made %d gestures. %d players made %d actions, and changed table %d times", builders, gestures, players, actions, moves)
	for _, p := range cluster.All() {
		if strings.Contains(logOf(t, p), cluster.Password) {
			t.Errorf("the password is in the log of %s", p.Name)
		}
	}
}

// inflict signals a process in mid-play, times the recovery without it, and then brings it back.
func (r trial) inflict(fault string, victim *localcluster.Process, signal syscall.Signal) {
	r.t.Helper()
	r.playFor(r.spell)
	began := time.Now()
	if victim.Signal(signal); signal == syscall.SIGTERM {
		r.until(victim.Name+" has drained", func() bool { return !victim.Running() })
	}
	drained := time.Since(began)
	site, tournament := r.rollCall()
	verdict := ""
	if drained+max(site, tournament) > takeoverTarget {
		verdict = "  OVER THE TARGET"
	}
	r.t.Logf("%-29s %-9s site %4.1f s  tournament %4.1f s%s", fault, victim.Name, (drained + site).Seconds(), (drained + tournament).Seconds(), verdict)

	ctx := bounded(r.t)
	if victim.Signal(syscall.SIGCONT); !victim.Running() {
		r.while(victim.Name+" is back", func() error { return localcluster.Start(ctx, victim) })
	}
	r.awaitHealth()
}

func (r trial) awaitHealth() {
	r.t.Helper()
	ctx := bounded(r.t)
	r.while("all are healthy", func() error {
		for ctx.Err() == nil && !all(r.All(), (*localcluster.Process).Healthy) {
			time.Sleep(100 * time.Millisecond)
		}
		return ctx.Err()
	})
}

// leaderOf asks NATS which node leads a stream.
func (r trial) leaderOf(name string) (leader *localcluster.Process) {
	r.t.Helper()
	conn, err := nats.Connect(r.NATS, nats.RootCAs(r.Public))
	check(r.t, err)
	defer conn.Close()
	jet, err := jetstream.New(conn)
	check(r.t, err)
	r.until(name+" has a leader", func() bool {
		ctx, cancel := context.WithTimeout(r.t.Context(), time.Second)
		defer cancel()
		if stream, err := jet.Stream(ctx, name); err == nil {
			if at := slices.IndexFunc(r.Nodes, func(p *localcluster.Process) bool { return p.Name == stream.CachedInfo().Cluster.Leader }); at >= 0 {
				leader = r.Nodes[at]
			}
		}
		return leader != nil
	})
	return leader
}
