package dealer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/online/room"
	"busbar/internal/online/tournament"
	"busbar/internal/online/wire"
	"busbar/sim/tourney"
)

const (
	// Version 2 adds the addresses and the unclaimed hands.
	formatVersion = 2
	// mostRecords bounds the time that loading takes.
	mostRecords = 10_000
	// returnTime is how long the clock stays stopped after a restart, for the players to come back.
	returnTime = 5 * time.Second
	// leastNotice is how near to its start a tournament may come while the server is down.
	leastNotice = 2 * tourney.Minute
)

// papers is what is stored besides the tournament itself.
type papers struct {
	Public bool `json:"public,omitempty"`
	// Code is kept only if the tournament is public. Organiser is the digest of a token.
	Code      wire.Code `json:"code,omitempty"`
	Organiser string    `json:"organiser,omitempty"`
}

// snapshot holds the key to every shuffle, so only the server may read it.
type snapshot struct {
	Version int `json:"version"`
	papers
	Host []byte `json:"host"`
	// Epoch is when the tournament's clock read zero, had it never stopped since.
	Epoch time.Time `json:"epoch,omitzero"`
	// Addresses are by account.
	Addresses map[string]string `json:"addresses,omitempty"`
	Unclaimed []storedHand      `json:"unclaimed,omitempty"`
}

type storedSince struct {
	records int
	at      time.Time
}

func encode[T snapshot | claim | tournament.Listing](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic("dealer: a record cannot be encoded: " + err.Error())
	}
	return data
}

func found(body []byte) ([]byte, error) {
	var setup tournament.Setup
	if json.Unmarshal(body, &setup) != nil || setup.Check() != nil {
		return nil, wire.Refuse(wire.BadSetup)
	}
	host, err := cardroom.New(setup.Config, cardroom.SecretKey())
	if err != nil {
		return nil, wire.Refuse(wire.BadSetup)
	}
	return encode(snapshot{Version: formatVersion, papers: papers{Public: setup.Public}, Host: host.Snapshot()}), nil
}

func load(now time.Time, out *room.Outbox, data []byte, records [][]byte) (room.Rules, error) {
	var kept snapshot
	if err := json.Unmarshal(data, &kept); err != nil {
		return nil, err
	}
	if kept.Version < 1 || kept.Version > formatVersion {
		return nil, fmt.Errorf("the tournament is of version %d, and this server reads up to %d", kept.Version, formatVersion)
	}
	whole, rest := room.CutAtLoss(records) // no command means anything without all those before it
	addresses := addressesOf(kept.Addresses)
	journal, err := addresses.replay(whole)
	if err != nil {
		return nil, err
	}
	commands, err := tourney.ReadCommands(journal)
	if err != nil {
		return nil, err
	}
	host, err := cardroom.Restore(kept.Host, commands...)
	if err != nil {
		return nil, err
	}
	d := &dealer{out: out, host: host, papers: kept.papers, audience: newAudience(), lastBeat: now, stored: storedSince{len(records), now}}
	d.addresses, d.unclaimed = addresses, unclaimedOf(kept.Unclaimed)
	d.unclaimed.follow(host.Changes().Hands, commands, host.Summary().Entrants) // the other changes were stored, and may have been told

	d.epoch = resume(now, cmp.Or(kept.Epoch, now), host)
	for player, known := tourney.PlayerID(1), true; known; player++ {
		_, known = host.Entrant(player)
		d.connect(host.Now(), player, false)
	}
	if d.Beat(now); len(rest) > 0 {
		d.snapshot()
	}
	return d, nil
}

// resume returns the epoch to go on with. Play loses none of its time to a stopped server. A start keeps
// its hour unless that is too near for people to come back, and results expire by the wall's clock.
func resume(now, epoch time.Time, host *cardroom.Host) time.Time {
	reading := func(clock tourney.Millis) time.Time { return now.Add(-time.Duration(clock) * time.Millisecond) }
	switch {
	case isOver(host):
		return epoch
	case host.Phase() == tourney.Running:
		return reading(host.Now()).Add(returnTime)
	default:
		byTheWall := tourney.Millis(now.Sub(epoch).Milliseconds())
		return reading(max(host.Now(), min(byTheWall, host.Config().Starts-leastNotice)))
	}
}

func isOver(host *cardroom.Host) bool { return host.Phase() > tourney.Running }

func (d *dealer) record(now time.Time, commands []tourney.Command) {
	if len(commands) == 0 {
		return
	}
	d.out.Record(tourney.AppendCommands(nil, commands...))
	d.stored.at = now
	if d.stored.records++; d.stored.records > mostRecords || isOver(d.host) {
		d.snapshot()
	}
}

// keepTime bounds how far a crash sets the clock back.
func (d *dealer) keepTime(now time.Time) {
	gap := time.Minute
	if d.host.Phase() == tourney.Running {
		gap = 2 * time.Second
	}
	if !isOver(d.host) && now.Sub(d.stored.at) > gap {
		d.record(now, []tourney.Command{{Kind: tourney.Tick, At: d.host.Now()}})
	}
}

// snapshot must follow collect, with nothing applied in between.
func (d *dealer) snapshot() {
	d.out.Snapshot(encode(snapshot{formatVersion, d.papers, d.host.Snapshot(), d.epoch, d.addresses.ofAccount, d.unclaimed.stored()}))
	d.stored.records = 0
}

// posted is the tournament's notice.
type posted struct {
	summary tourney.Summary
	at      time.Time
}

// post keeps the tournament going with nobody connected, until it is over, and lists it if it is public.
func (d *dealer) post(now time.Time, summary tourney.Summary) {
	const soonest, latest = 2 * time.Second, 20 * time.Second
	listing, age := tournament.Listing{Code: d.Code, Summary: summary}, now.Sub(d.posted.at)
	summary.Now = 0
	news := summary.Phase != d.posted.summary.Phase || d.posted.at.IsZero()
	switch listed := d.Code != "" && !isOver(d.host); {
	case listed && (news || age > latest || age > soonest && summary != d.posted.summary):
		listing.MostPlayers = d.host.Config().MostPlayers
		d.out.Post(encode(listing))
	case listed || !news:
		return
	case isOver(d.host):
		d.out.Post(nil)
	default:
		d.out.Post([]byte{})
	}
	d.posted = posted{summary, now}
}
