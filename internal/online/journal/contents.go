package journal

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"busbar/internal/online/wire"
)

// ErrLost means that damage has left nothing of a log that a room could start from.
var ErrLost = errors.New("the log was lost to damage")

var errLater = errors.New("a later version of Busbar wrote it")

// Contents is a log's last snapshot, and the records since.
type Contents struct {
	Snapshot []byte
	// Records has a nil in each place where some have been lost.
	Records [][]byte
	// Lost is when the log was last found to have lost records, if it ever was. It outlasts snapshots.
	Lost time.Time
}

// assembly is Contents while a log's messages are read, in order.
type assembly struct {
	Contents
	// fetch returns the body of an object, or nil if that is not whole.
	fetch   func(object string) ([]byte, error)
	objects []string
	last    uint64
	// broken is whether something is missing that no header owns up to.
	broken bool
}

func checkVersion(header nats.Header) error {
	if stored := header.Get(versionHeader); stored != version {
		return fmt.Errorf("%w: the log is of version %q, and this server reads %s", errLater, stored, version)
	}
	return nil
}

// follows reports whether a message comes straight after another. Its fence, which is stored with it, says so.
func follows(header nats.Header, sequence uint64) bool {
	return header.Get(jetstream.ExpectedLastSubjSeqHeader) == strconv.FormatUint(sequence, 10)
}

func (a *assembly) add(sequence uint64, header nats.Header, data []byte) (err error) {
	if err := checkVersion(header); err != nil {
		return err
	}
	if !follows(header, a.last) {
		a.lose()
	}
	if a.last = sequence; header.Get(gapHeader) != "" {
		a.markGap()
	}
	if lost, err := time.Parse(time.RFC3339Nano, header.Get(lostHeader)); err == nil {
		a.Lost = lost
	}
	if name := header.Get(objectHeader); name != "" {
		if data, err = a.fetch(name); data == nil || err != nil {
			a.lose()
			return err
		}
		a.objects = append(a.objects, name)
	}
	body := wire.Reader{Data: data}
	if header.Get(snapshotHeader) != "" {
		a.Snapshot, a.Records, a.broken = body.Bytes(body.Number()), nil, false
	}
	for len(body.Data) > 0 {
		a.Records = append(a.Records, body.Bytes(body.Number()))
	}
	if body.Failed {
		return fmt.Errorf("message %d of the log is malformed", sequence)
	}
	return nil
}

func (a *assembly) lose() {
	a.broken = true
	a.markGap()
}

func (a *assembly) markGap() {
	if len(a.Records) == 0 || a.Records[len(a.Records)-1] != nil {
		a.Records = append(a.Records, nil)
	}
}

// finish dates any new loss.
func (a *assembly) finish() (Contents, error) {
	if a.broken {
		a.Lost = time.Now()
	}
	if a.Snapshot == nil {
		return Contents{Lost: cmp.Or(a.Lost, time.Now())}, ErrLost
	}
	return a.Contents, nil
}
