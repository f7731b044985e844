package client

import (
	"context"
	"time"

	"busbar/internal/online/wire"
)

// line is the sending half of one connection.
type line struct {
	frames chan wire.Frame
	beats  *time.Ticker
	hangUp func()
}

func newLine(ctx context.Context, conn *socket, hangUp func()) *line {
	const backlog = 256
	l := &line{frames: make(chan wire.Frame, backlog), beats: time.NewTicker(time.Hour), hangUp: hangUp}
	go l.write(ctx, conn)
	return l
}

// send never waits. A nil frame closes the connection, and so does a backlog, since connecting again catches up sooner.
func (l *line) send(frame wire.Frame) {
	select {
	case l.frames <- frame:
	default:
		l.hangUp()
	}
}

// keepAlive sends an empty frame after each such gap, for when pings are held up behind a long download.
func (l *line) keepAlive(gap time.Duration) { l.beats.Reset(gap) }

// write leaves a failure for the reading half to find, since that may have a refusal yet to read.
func (l *line) write(ctx context.Context, conn *socket) {
	defer l.beats.Stop()
	for {
		frame := wire.Frame{}
		select {
		case <-ctx.Done():
			return
		case <-l.beats.C:
		case frame = <-l.frames:
		}
		if frame == nil {
			conn.close()
			return
		}
		if conn.write(ctx, frame) != nil {
			return
		}
	}
}
