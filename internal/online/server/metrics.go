package server

import (
	"net/http"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"busbar/internal/online/backplane"
	"busbar/internal/online/room"
)

type metrics struct {
	registry           *prometheus.Registry
	connections, rooms prometheus.Gauge
	sent, received     prometheus.Counter
	refusals           *prometheus.CounterVec
	failures           prometheus.Counter
	commits, loads     prometheus.Histogram
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	return &metrics{
		registry:    registry,
		connections: add.NewGauge(prometheus.GaugeOpts{Name: "busbar_connections", Help: "Open WebSockets."}),
		rooms:       add.NewGauge(prometheus.GaugeOpts{Name: "busbar_rooms", Help: "Rooms in memory."}),
		sent:        add.NewCounter(prometheus.CounterOpts{Name: "busbar_sent_bytes_total", Help: "Bytes of frames sent."}),
		received:    add.NewCounter(prometheus.CounterOpts{Name: "busbar_received_bytes_total", Help: "Bytes of frames received."}),
		refusals:    add.NewCounterVec(prometheus.CounterOpts{Name: "busbar_refusals_total", Help: "Connections refused or ended."}, []string{"reason"}),
		commits: add.NewHistogram(prometheus.HistogramOpts{
			Name: "busbar_commit_seconds", Help: "Time to store one group of records.", Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
		loads: add.NewHistogram(prometheus.HistogramOpts{
			Name: "busbar_load_seconds", Help: "Time to claim a room and bring it into memory.", Buckets: prometheus.ExponentialBuckets(0.005, 2, 13),
		}),
		failures: add.NewCounter(prometheus.CounterOpts{Name: "busbar_room_failures_total", Help: "Rooms that could not be loaded or stored."}),
	}
}

func (m *metrics) watchCluster(conn *nats.Conn, others *backplane.Backplane) {
	add := promauto.With(m.registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "busbar_relayed_connections", Help: "WebSockets whose room is on another server."},
		func() float64 { return float64(others.Passengers()) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "busbar_nats_sent_bytes_total", Help: "Bytes sent to NATS, for storage and the backplane."},
		func() float64 { return float64(conn.Stats().OutBytes) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "busbar_nats_reconnects_total", Help: "Times that the connection to NATS was made again."},
		func() float64 { return float64(conn.Stats().Reconnects) })
}

func (m *metrics) watchMemory(d *admission, rooms *pool) {
	add := promauto.With(m.registry)
	add.NewGauge(prometheus.GaugeOpts{Name: "busbar_memory_budget_bytes", Help: "The budget for rooms, connections and uploads."}).Set(float64(d.limits.Memory))
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "busbar_memory_held_bytes", Help: "How much of the budget is held."}, func() float64 {
		return float64(rooms.inUse() + d.count()*connectionBytes + d.backlog.pool.inUse() + d.uploads.inUse())
	})
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// timedJournal measures each append.
type timedJournal struct {
	room.Journal
	commits prometheus.Observer
}

func (j timedJournal) Append(records [][]byte) error {
	defer prometheus.NewTimer(j.commits).ObserveDuration()
	return j.Journal.Append(records)
}
