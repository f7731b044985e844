package load

import (
	"bufio"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
)

// Metrics is the figures of one process at one moment, by their Prometheus names, labels and all.
type Metrics map[string]float64

const cpuMetric = "process_cpu_seconds_total"

// CPU is the time that the process has used, in user and system code together.
func (m Metrics) CPU() time.Duration { return time.Duration(m[cpuMetric] * float64(time.Second)) }

// Memory is the bytes that are resident.
func (m Metrics) Memory() int64 { return int64(m["process_resident_memory_bytes"]) }

// Metrics reads the child's /metrics.
func (c *Child) Metrics(ctx context.Context) (Metrics, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.Address+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }() // it has only been read
	metrics, lines := Metrics{}, bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			metrics[name] = value
		}
	}
	return metrics, errors.Join(lines.Err(), metrics.check())
}

// OwnMetrics reads those of this process, which is where the clients are.
func OwnMetrics() (Metrics, error) {
	families, err := processRegistry().Gather()
	metrics := Metrics{}
	for _, family := range families {
		for _, metric := range family.GetMetric() {
			metrics[family.GetName()] = metric.GetCounter().GetValue() + metric.GetGauge().GetValue() // it is one or the other
		}
	}
	return metrics, errors.Join(err, metrics.check())
}

func processRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

func (m Metrics) check() error {
	if _, ok := m[cpuMetric]; !ok {
		return errors.New("this system does not tell a process's CPU time")
	}
	return nil
}
