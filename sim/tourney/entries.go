package tourney

import "busbar/sim/holdem"

// maxRecords bounds the players remembered, those who withdrew among them.
const maxRecords = 2 * MaxPlayers

func (t *Tournament) register(c Command) error {
	p := t.player(t.accounts[c.Account])
	switch length := nameLength(c.Name); {
	case len(c.Account) > MaxAccount || c.Account == "" && !c.Bot:
		return BadCommand
	case length < 1 || length > MaxName:
		return BadName
	case p != nil && p.status != Absent:
		return AlreadyEntered
	case t.phase == Announced:
		return NotOpenYet
	case t.phase != Registering && !t.lateEntryOpen():
		return EntryClosed
	case len(t.ladder) >= t.config.MostPlayers, p == nil && len(t.players) >= maxRecords:
		return FieldFull
	}
	if p == nil {
		p = &player{account: c.Account}
		t.remember(p)
	}
	p.name, p.bot, p.status, p.stack, p.disconnected = c.Name, c.Bot, Registered, t.config.Stack, false
	t.ladder.add(p)
	t.changes.players.add(p.id)
	if t.phase == Running {
		t.enterLate(p)
	}
	return nil
}

// remember gives a player the next id.
func (t *Tournament) remember(p *player) {
	t.players = append(t.players, p)
	p.id = PlayerID(len(t.players))
	p.removal.alarm, p.removal.owner = removalAlarm, int32(p.id)
	if p.account != "" {
		t.accounts[p.account] = p.id
	}
}

func (t *Tournament) withdraw(p *player) error {
	if t.phase != Registering {
		return AlreadyStarted
	}
	t.ladder.remove(p)
	p.status = Absent
	t.changes.players.add(p.id)
	return nil
}

// buyIn puts a player's starting stack in play.
func (t *Tournament) buyIn(p *player) {
	p.entries++
	p.bank = t.config.TimeBank
	t.left++
	t.stats.Issued += t.config.Stack
	t.armRemoval(p)
}

func (t *Tournament) enterLate(p *player) {
	t.buyIn(p)
	t.timers.stop(&t.phaseClock)
	t.enlist(p)
	t.seatWaiting()
}

func (t *Tournament) mayReenter(p *player) bool {
	return p.status == Out && p.entries <= t.config.Reentries && t.lateEntryOpen()
}

func (t *Tournament) reenter(p *player) error {
	if !t.mayReenter(p) {
		return NoReentry
	}
	t.ladder.move(p, t.config.Stack, 0)
	p.exit, p.table, p.blindDue, p.missed, p.timeouts, p.sittingOut = 0, 0, 0, 0, 0, false
	t.enterLate(p)
	return nil
}

func (t *Tournament) playing(p *player) bool { return t.phase == Running && p.inPlay() && p.exit == 0 }

func (t *Tournament) connect(p *player, connected bool) {
	if p.disconnected != connected {
		return
	}
	p.disconnected = !connected
	t.armRemoval(p)
	t.touch(p)
}

func (t *Tournament) armRemoval(p *player) {
	if p.disconnected && t.config.RemoveAfter > 0 && t.phase == Running && p.status != Out && p.exit == 0 {
		t.timers.set(&p.removal, t.now+t.config.RemoveAfter)
	} else {
		t.timers.stop(&p.removal)
	}
}

func (t *Tournament) resign(p *player) error {
	if !t.playing(p) {
		return NotPlaying
	}
	t.leave(p, Resigned)
	return nil
}

// leave takes a player out now, or when the hand that they are in ends.
func (t *Tournament) leave(p *player, exit Exit) {
	p.exit = exit
	t.timers.stop(&p.removal)
	t.touch(p)
	if tb := t.tableInPlay(p); tb != nil {
		t.mustPlay(tb, p, holdem.Action{Kind: holdem.Resign})
		return
	}
	t.retire(p, p.stack)
	t.endIfWon(t.now + handPause)
}

// retire gives a player the next place, and takes the chips that they still have
// out of play. The last player cannot leave, and wins instead.
func (t *Tournament) retire(p *player, chips holdem.Chips) {
	if t.left == 1 {
		p.exit = 0
		t.end(Finished)
		return
	}
	if p.status == Seated {
		t.vacate(p, t.table(p.table))
	}
	p.status, p.movedFrom = Out, 0
	t.pruneWaiting()
	t.left--
	t.wentOut++
	t.stats.Removed += chips
	t.ladder.move(p, 0, t.wentOut)
	t.timers.stop(&p.removal)
	t.changes.players.add(p.id)
}
