// Package cardroom hosts a Hold'em tournament: it shuffles, fills empty seats
// with bots and plays them. It has no clock, goroutine or network of its own, so
// the same [Host] runs behind a server and in a page.
//
// Offline, a scene calls Advance on each frame and draws a View:
//
//	host, err := cardroom.Solo(cardroom.QuickGame(name), cardroom.SecretKey(), yourName)
//	host.Advance(host.Now() + elapsed)
//	view := host.View(cardroom.SoloPlayer)
//	err = host.Apply(view.Table.Turn.Act(host.Now(), action))
//	finished := host.Changes().Hands // and save host.Snapshot() if there is a Journal
//
// Online, a server stores a Snapshot at once. After each Apply or Advance it
// stores the Journal of [Host.Changes], and only then tells the players. After a
// crash, [Restore] takes the last snapshot and the journal since. The clock
// then reads as it did at the last command, so the time down is charged to no one.
package cardroom

import (
	"busbar/sim/tourney"
)

// State is the ways to look at a tournament. See [tourney.Tournament].
type State interface {
	Config() tourney.Config
	Now() tourney.Millis
	Phase() tourney.Phase
	Stats() tourney.Stats
	Summary() tourney.Summary
	Standings(skip, count int) []tourney.Standing
	Find(account string) tourney.PlayerID
	Entrant(tourney.PlayerID) (tourney.Entrant, bool)
	Turn(tourney.TableID) (tourney.Turn, bool)
	View(tourney.PlayerID) tourney.View
	Watch(tourney.PlayerID, tourney.TableID) tourney.View
	Unpack([]byte, tourney.PlayerID) (tourney.HandRecord, error)
}

// Host is a tournament and its bots. It is not safe for concurrent use.
type Host struct {
	State
	game    *tourney.Tournament
	config  tourney.Config
	key     Key
	bots    *crew
	roll    roll
	journal []tourney.Command
}

// Changes is what has happened since [Host.Changes] was last called.
type Changes struct {
	tourney.Changes
	// Journal is the commands that were accepted, the bots' among them. It ends
	// with a Tick if time alone may have done something since the last of them.
	// It is empty if nothing has happened, and is encoded by [tourney.AppendCommands].
	Journal []tourney.Command
}

// New makes a tournament whose clock reads 0. The error is a *[tourney.ConfigError].
func New(config tourney.Config, key Key) (*Host, error) {
	game, err := tourney.New(config, key.chance())
	if err != nil {
		return nil, err
	}
	return hostOf(game, key), nil
}

func hostOf(game *tourney.Tournament, key Key) *Host {
	h := &Host{State: game, game: game, config: game.Config(), key: key, bots: newCrew(key), roll: roll{byName: map[string]tourney.PlayerID{}}}
	h.readRoll(0)
	return h
}

// Apply advances to the command's time, and then carries it out or returns a [tourney.Refusal].
// A player who registers under another entrant's name gets a number after it.
func (h *Host) Apply(command tourney.Command) error {
	h.Advance(command.At)
	if command.Kind == tourney.StartNow && command.At == h.Now() {
		h.fill(command.At)
	}
	return h.apply(command)
}

func (h *Host) apply(command tourney.Command) error {
	if command.Kind == tourney.Register {
		command.Name = h.ownName(command.Name)
		defer h.readRoll(h.Find(command.Account))
	}
	if err := h.game.Apply(command); err != nil {
		return err
	}
	h.journal = append(h.journal, command)
	h.bots.think(h.game)
	return nil
}

// nextOwn is when the host next has something of its own to do: to fill the field just before the start, or to play a bot.
func (h *Host) nextOwn() (at tourney.Millis, ok bool) {
	if h.vacancies() > 0 {
		return h.config.Starts - 1, true
	}
	return h.bots.next()
}

// NextDeadline is when Advance will next do something. Once the tournament has expired there is none.
func (h *Host) NextDeadline() (at tourney.Millis, ok bool) {
	at, ok = h.game.NextDeadline()
	if own, due := h.nextOwn(); due && (!ok || own < at) {
		return own, true
	}
	return at, ok
}

// Advance moves the clock to a time, and does all that falls due by then, each at its own time. It never goes back.
func (h *Host) Advance(to tourney.Millis) {
	for {
		at, ok := h.NextDeadline()
		if !ok || at > to {
			break
		}
		h.game.Advance(at)
		h.bots.think(h.game)
		if own, due := h.nextOwn(); !due || own > at {
			continue
		}
		if h.vacancies() > 0 {
			h.fill(h.Now())
		} else {
			_ = h.apply(h.bots.take(h.Now())) // refused only if the bot was made to resign meanwhile
		}
	}
	h.game.Advance(to)
}

// Changes returns what has happened since it was last called. That is kept until then, so call it even if it is not wanted.
func (h *Host) Changes() Changes {
	changes := Changes{Changes: h.game.Changes(), Journal: h.journal}
	happened := changes.Everyone || len(changes.Tables) > 0 || len(changes.Players) > 0
	if n := len(h.journal); happened && (n == 0 || h.journal[n-1].At < h.Now()) {
		changes.Journal = append(changes.Journal, tourney.Command{Kind: tourney.Tick, At: h.Now()})
	}
	h.journal = nil
	return changes
}
