package load

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"busbar/internal/cardroom"
	"busbar/sim/tourney"
)

// Limits on a run of Holdem.
const (
	MostPlayers = 15_000
	// usualGap is the time between two actions at one table.
	usualGap = 2 * time.Second
	// A pace is kept if this share of its actions are made, with p99 under the limit.
	keptShare, slowestP99 = 0.95, 100
)

// HoldemReport is what one server did with one tournament.
type HoldemReport struct {
	Players int `json:"players"`
	Tables  int `json:"tables"`
	// IdleMemory is that of a program that only holds as many sockets open.
	IdleMemory int64 `json:"idle_sockets_memory_bytes"`
	// Stages begins at one action for each table in two seconds, and goes faster until the pace is not kept.
	Stages []Stage `json:"stages"`
	// Saturation is the most actions a second that any stage made.
	Saturation float64 `json:"saturation_per_second"`
}

// Stage is a spell of play at one pace.
type Stage struct {
	Wanted float64 `json:"wanted_per_second"`
	Made   float64 `json:"made_per_second"`
	Kept   bool    `json:"kept"`
	// Latency is from sending an action to reading its acknowledgement, which the server sends once it is on disk.
	Latency Percentiles `json:"latency"`
	// Memory is the most that the server was seen to hold.
	Memory     int64   `json:"server_memory_bytes"`
	ServerCPU  float64 `json:"server_cores"`
	ClientCPU  float64 `json:"client_cores"`
	SentPerSec float64 `json:"sent_bytes_per_second"`
	// Faults counts refused actions and dropped connections.
	Faults int64 `json:"faults"`
}

// Holdem seats real connections in one tournament, and has them play for a span at the usual pace and then faster.
func Holdem(ctx context.Context, players int, span time.Duration) (report HoldemReport, err error) {
	report.Players = players
	if report.IdleMemory, err = idleMemory(ctx, players); err != nil {
		return report, fmt.Errorf("holding idle sockets: %w", err)
	}
	server, err := StartServer(ctx, "--max-per-address", strconv.Itoa(players+1))
	if err != nil {
		return report, err
	}
	defer server.Stop()

	config := cardroom.Default("Load")
	config.MostPlayers, config.Starts, config.Stack = players, tourney.Hour, tourney.MaxStack // so that no table breaks up
	report.Tables = (players + config.MostAtTable - 1) / config.MostAtTable
	field := newField(ctx, report.Tables)
	defer field.leave()
	if err := field.seat(server.URL(), config); err != nil {
		return report, err
	}
	for gap := usualGap; ; gap, span = gap*2/3, min(span, 8*time.Second) {
		stage, err := field.measure(server, gap, span)
		if err != nil {
			return report, err
		}
		report.Stages, report.Saturation = append(report.Stages, stage), max(report.Saturation, stage.Made)
		if stage.Made < keptShare*stage.Wanted || gap < usualGap/10 {
			return report, nil
		}
	}
}

func (f *field) measure(server *Child, gap, span time.Duration) (Stage, error) {
	stage := Stage{Wanted: float64(len(f.due)) / gap.Seconds()}
	f.pace(gap)
	serverBefore, serverErr := server.Metrics(f.ctx)
	ownBefore, ownErr := OwnMetrics()
	tally, began := f.count(), time.Now()
	serverAfter := serverBefore
	for serverErr == nil && time.Since(began) < span {
		time.Sleep(time.Second)
		serverAfter, serverErr = server.Metrics(f.ctx)
		stage.Memory = max(stage.Memory, serverAfter.Memory())
	}
	ownAfter, err := OwnMetrics()
	seconds := time.Since(began).Seconds()

	stage.Latency, stage.Faults = tally.latencies.Percentiles(), tally.faults.Load()
	stage.Made, stage.SentPerSec = float64(stage.Latency.Samples)/seconds, (serverAfter[sentMetric]-serverBefore[sentMetric])/seconds
	stage.ServerCPU, stage.ClientCPU = (serverAfter.CPU()-serverBefore.CPU()).Seconds()/seconds, (ownAfter.CPU()-ownBefore.CPU()).Seconds()/seconds
	stage.Kept = stage.Made >= keptShare*stage.Wanted && stage.Latency.P99 < slowestP99 && stage.Faults == 0
	return stage, errors.Join(serverErr, ownErr, err)
}
