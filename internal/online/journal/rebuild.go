package journal

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/nats-io/nats.go"
)

// rebuild stores all that a survey could read in new files, and sets the old aside untouched. A crash at any point leaves one or the other.
func (f folder) rebuild(ctx context.Context, found *survey, log *slog.Logger) error {
	if found.later != nil {
		return fmt.Errorf("it is damaged, and is left as it is: %w", found.later)
	}
	if err := f.draft().fill(ctx, found, log); err != nil {
		return errors.Join(fmt.Errorf("rebuilding it: %w", err), f.settleDraft())
	}
	kept, err := f.setAside()
	if err != nil {
		return err
	}
	log.Error("the data folder was damaged, and has been rebuilt", "rooms", len(found.logs), "kept", kept)
	return f.settleDraft()
}

func (f folder) fill(ctx context.Context, found *survey, log *slog.Logger) error {
	b, err := startBroker(ctx, f, nil, log)
	if err != nil {
		return err
	}
	defer b.stop()
	conn, err := nats.Connect("", nats.InProcessServer(b))
	if err != nil {
		return err
	}
	defer conn.Close()
	to, err := b.open(conn)
	if err != nil {
		return err
	}
	for _, name := range found.names() {
		contents, err := found.contents(name)
		if err != nil && !errors.Is(err, ErrLost) {
			return err
		}
		notice := found.notices[name]
		if found.logs[name].unposted {
			notice = []byte{} // which brings the room into memory, to post its own
		}
		if err := to.restore(name, contents, notice); err != nil {
			return err
		}
	}
	return nil
}

// restore starts a log with what is left of one. If that is nothing, the log says only that it was lost.
func (s *streams) restore(name string, contents Contents, notice []byte) error {
	ctx, cancel := s.bounded()
	defer cancel()
	log := &Log{streams: s, name: name, lost: contents.Lost}
	if contents.Snapshot == nil {
		return log.write(ctx, nats.Header{gapHeader: {"true"}}, [][]byte{{}})
	}
	header, rest := nats.Header{snapshotHeader: {"true"}}, slices.Concat([][]byte{contents.Snapshot}, contents.Records, [][]byte{nil})
	for ; len(rest) > 0; header = (nats.Header{gapHeader: {"true"}}) {
		gap := slices.IndexFunc(rest, func(record []byte) bool { return record == nil })
		if err := log.write(ctx, header, rest[:gap]); err != nil {
			return err
		}
		rest = rest[gap+1:]
	}
	if notice == nil {
		return nil
	}
	return log.Post(notice)
}
