package cluster

import (
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"busbar/internal/online/journal"
	"busbar/internal/online/localcluster"
)

// BenchmarkCost plays one tournament of 1,000 on a lone server, then on a cluster with every player on its
// owner, and then with them spread evenly. The first two differ by replication, and the last two by the backplane.
func BenchmarkCost(b *testing.B) {
	b.Run("alone", func(b *testing.B) {
		server := startAlone(b)
		measure(b, socketOf(server), &localcluster.Cluster{Servers: []*localcluster.Process{server}})
	})
	for _, c := range []struct{ name, route string }{{"sticky", "?room=one&unused="}, {"spread", ""}} {
		b.Run(c.name, func(b *testing.B) {
			cluster := startCluster(b, crowded)
			measure(b, socketOf(cluster.Balancer)+c.route, cluster)
		})
	}
}

func measure(b *testing.B, url string, cluster *localcluster.Cluster) {
	const players = 1000
	memory := func(processes ...*localcluster.Process) (kilobytes float64) {
		for _, p := range processes {
			kilobytes += statistic(b, p, residentPages) * float64(os.Getpagesize()) / 1000
		}
		return kilobytes
	}
	var balancers []*localcluster.Process
	if cluster.Balancer != nil {
		balancers = append(balancers, cluster.Balancer)
	}
	idleServers, idleBalancer := memory(cluster.Servers...), memory(balancers...)
	c := gather(b, url, players, time.Second)
	for _, builder := range c.builders {
		builder.Close()
	}
	c.builders = nil
	c.playFor(5 * time.Second)
	read := func() map[string]float64 {
		_, actions, _ := c.totals()
		totals := map[string]float64{"actions": float64(actions), "seconds": float64(time.Now().UnixMilli()) / 1000}
		for _, server := range cluster.Servers {
			totals["server-µs"] += microseconds(b, server)
			totals["to-players-B"] += metric(b, server, "busbar_sent_bytes_total")
			totals["to-nats-B"] += metric(b, server, "busbar_nats_sent_bytes_total")
			totals["commits"] += metric(b, server, "busbar_commit_seconds_count")
			totals["committing"] += metric(b, server, "busbar_commit_seconds_sum")
		}
		for _, node := range cluster.Nodes {
			totals["nats-µs"] += microseconds(b, node)
		}
		for _, balancer := range balancers {
			totals["haproxy-µs"] += microseconds(b, balancer)
		}
		return totals
	}
	before := read()
	c.playFor(30 * time.Second)
	after := read()
	grown := func(name string) float64 { return after[name] - before[name] }
	for _, name := range []string{"server-µs", "nats-µs", "haproxy-µs", "to-players-B", "to-nats-B", "commits"} {
		b.ReportMetric(grown(name)/grown("actions"), name+"/action")
	}
	b.ReportMetric(grown("actions")/grown("seconds"), "actions/s")
	b.ReportMetric(1000*grown("committing")/grown("commits"), "ms/commit")
	b.ReportMetric((memory(cluster.Servers...)-idleServers)/players, "server-kB/player")
	b.ReportMetric((memory(balancers...)-idleBalancer)/players, "haproxy-kB/player")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkCommits has 32 rooms store small records as fast as they can. All of a cluster's go through one stream.
func BenchmarkCommits(b *testing.B) {
	const rooms, span = 32, 15 * time.Second
	cluster := startCluster(b)
	store, err := journal.Connect(bounded(b), journal.Cluster{URLs: cluster.NATS, CA: cluster.Public}, slog.New(slog.DiscardHandler))
	check(b, err)
	defer store.Close()
	spent := func() (each []float64) {
		for _, node := range cluster.Nodes {
			each = append(each, microseconds(b, node))
		}
		return each
	}
	var commits atomic.Int64
	var writers errgroup.Group
	before, began := spent(), time.Now()
	for i := range rooms {
		writers.Go(func() error {
			log, err := store.Create(fmt.Sprint("bench.", i), nil)
			for ; err == nil && time.Since(began) < span; commits.Add(1) {
				err = log.Append([][]byte{make([]byte, 100)})
			}
			return err
		})
	}
	check(b, writers.Wait())
	each := spent()
	for i := range each {
		each[i] -= before[i]
	}
	b.ReportMetric(float64(commits.Load())/time.Since(began).Seconds(), "commits/s")
	b.ReportMetric(slices.Max(each)/float64(commits.Load()), "leader-µs/commit")
	b.ReportMetric(0, "ns/op")
}

// The fields of /proc/PID/stat, counted from after the program's name.
const userTicks, systemTicks, residentPages = 11, 12, 21

func statistic(b *testing.B, p *localcluster.Process, field int) float64 {
	stat, err := os.ReadFile("/proc/" + strconv.Itoa(p.PID()) + "/stat")
	check(b, err)
	_, fields, _ := strings.Cut(string(stat), ") ")
	figure, err := strconv.ParseFloat(strings.Fields(fields)[field], 64)
	check(b, err)
	return figure
}

// microseconds is the CPU time of a process, which other work on the machine changes little.
func microseconds(b *testing.B, p *localcluster.Process) float64 {
	const tick = 10_000
	return tick * (statistic(b, p, userTicks) + statistic(b, p, systemTicks))
}
