package load

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

// relay is the baseline: it joins the lines that come in an interval, and sends them to all. It is as lean as
// that can be, with the same WebSocket library and one buffer for all clients, and it reads and stores nothing.
type relay struct {
	sent, received prometheus.Counter

	mu      sync.Mutex
	lines   []byte
	clients map[chan []byte]struct{}
}

// ServeRelay runs the baseline on loopback until ctx ends.
func ServeRelay(ctx context.Context, log *slog.Logger) error {
	listener, err := net.Listen("tcp", loopback)
	if err != nil {
		return err
	}
	registry, mux := processRegistry(), http.NewServeMux()
	counter := func(name string) prometheus.Counter {
		return promauto.With(registry).NewCounter(prometheus.CounterOpts{Name: name})
	}
	r := &relay{sent: counter(sentMetric), received: counter(receivedMetric), clients: map[chan []byte]struct{}{}}
	mux.HandleFunc(wire.Path, r.attend)
	mux.Handle("/metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	go func() {
		defer func() { _ = listener.Close() }() // which Serve reports
		for beats := time.Tick(room.Interval); ctx.Err() == nil; <-beats {
			r.beat()
		}
	}()
	log.Info("listening", "url", fmt.Sprintf("http://%s/", listener.Addr()))
	return http.Serve(listener, mux)
}

// beat skips a client that is behind. The next lines take the place of those that it misses.
func (r *relay) beat() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.lines) == 0 {
		return
	}
	for queue := range r.clients {
		select {
		case queue <- r.lines:
		default:
		}
	}
	r.lines = make([]byte, 0, cap(r.lines))
}

func (r *relay) attend(w http.ResponseWriter, request *http.Request) {
	conn, err := websocket.Accept(w, request, nil)
	if err != nil {
		return // Accept has answered
	}
	queue := make(chan []byte, 4)
	r.with(func() { r.clients[queue] = struct{}{} })
	defer r.with(func() { delete(r.clients, queue); close(queue) })
	go func() {
		for lines := range queue {
			if conn.Write(context.Background(), websocket.MessageBinary, lines) == nil {
				r.sent.Add(float64(len(lines)))
			}
		}
	}()
	var lines bytes.Buffer
	for readInto(&lines, conn) == nil {
		r.received.Add(float64(lines.Len()))
		r.with(func() { r.lines = append(r.lines, lines.Bytes()...) })
	}
}

func (r *relay) with(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

// readInto reads the next message in place of the last.
func readInto(buffer *bytes.Buffer, conn *websocket.Conn) error {
	_, reader, err := conn.Reader(context.Background())
	if buffer.Reset(); err == nil {
		_, err = buffer.ReadFrom(reader)
	}
	return err
}
