package app

import (
	"cmp"
	"errors"

	"busbar/internal/cardroom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/online/tournament"
	"busbar/internal/profile"
	"busbar/internal/solo"
	"busbar/scenes/holdem"
	"busbar/sim/tourney"
)

// tournaments is Hold'em, offline and online.
type tournaments struct {
	*shell
	files *files
	rooms *rooms

	showBreakRoom func()
	// endVisit leaves any shared site.
	endVisit func()
}

func (tn *tournaments) desk() holdem.Desk {
	return holdem.Desk{Profile: tn.profile, Now: tn.Now, SaveFile: tn.files.saveFile, OpenFile: func(extension string, use func(string, []byte) error) {
		tn.files.openFile(func(file input.File) error { return use(file.Name, file.Data) }, extension)
	}}
}

func (tn *tournaments) showHoldem() {
	tn.Save() // so that a tournament in play is saved before it is listed
	tn.Show(holdem.NewHome(tn.desk(), holdem.Ways{
		Back: tn.showBreakRoom, Online: tn.showHoldemLobby, Resume: tn.resumeSolo, Rejoin: tn.rejoinTournament,
		Quick:  func() { tn.startSolo(cardroom.QuickGame(tn.words.Say("holdem.quick-name"))) },
		Custom: func() { tn.showHoldemForm(holdem.Offline, tn.showHoldem) },
	}))
}

func (tn *tournaments) showHoldemForm(audience holdem.Audience, back func()) {
	form := &holdem.Form{Desk: tn.desk(), Audience: audience, Back: back}
	form.Check = func(config tourney.Config, audience holdem.Audience) error {
		if audience == holdem.Offline {
			return solo.Check(config)
		}
		return (&tournament.Setup{Config: config}).Check()
	}
	form.Start = func() {
		if form.Audience == holdem.Offline {
			tn.startSolo(form.Config())
		} else {
			tn.hostTournament(form)
		}
	}
	config := cardroom.Default(tn.words.Say("holdem.custom-name"))
	config.FillTo = config.MostAtTable
	form.Fill(config)
	tn.Show(form)
}

// soloTable is the screen of an offline tournament.
type soloTable struct {
	*holdem.Table
	seat *solo.Seat
	diary
}

func (tn *tournaments) startSolo(config tourney.Config) {
	tn.Save()
	id, name := profile.NewHoldemID(tn.Now()), cmp.Or(tn.profile.Online().Name, tn.words.Say("holdem.you"))
	seat, err := solo.Start(tn.profile, id, config, cardroom.SecretKey(), name)
	if err != nil {
		tn.complain(err)
		return
	}
	tn.playSolo(id, seat)
}

func (tn *tournaments) resumeSolo(id string) {
	if seat, ok := solo.Resume(tn.profile, id); ok {
		tn.playSolo(id, seat)
	} else {
		tn.showHoldem()
	}
}

func (tn *tournaments) playSolo(id string, seat *solo.Seat) {
	s := &soloTable{seat: seat, diary: diary{tournaments: tn, result: profile.HoldemResult{ID: id}}}
	s.Table = holdem.NewTable(holdem.Setup{
		Desk: tn.desk(), Seat: seat, Leave: s.leave, Again: func() { tn.startSolo(seat.Config()) },
		Explain: func(err error) string {
			if errors.Is(err, solo.ErrOvertaken) {
				return tn.words.Say("holdem.news.overtaken")
			}
			return tn.words.Trouble(err)
		},
	})
	tn.Show(s)
}

// Frame runs the table, and keeps what comes of it.
func (s *soloTable) Frame(f *ui.Frame) {
	s.Table.Frame(f)
	s.keepHands(s.seat)
	switch {
	case s.seat.Stranded():
		s.tournaments.showHoldem()
		s.tournaments.tell(f.Say("holdem.news.overtaken"))
	case s.seat.View().Phase != tourney.Running:
		s.close()
	}
}

// Save keeps a tournament that is still to be played out.
func (s *soloTable) Save() {
	if s.result.Place == 0 {
		s.seat.Save()
	}
}

func (s *soloTable) leave() {
	if you := s.seat.View().You; you.Status == tourney.Out && !you.MayReenter {
		s.close()
	}
	s.tournaments.showHoldem()
}

// close turns the tournament in hand into a result.
func (s *soloTable) close() {
	if s.result.Place == 0 {
		s.noteResult(s.seat)
		s.tournaments.profile.ForgetHoldem(s.result.ID)
	}
}

// diary keeps the player's hands and result in one tournament.
type diary struct {
	tournaments *tournaments
	result      profile.HoldemResult
}

func (d *diary) keepHands(seat holdem.Seat) {
	for _, hand := range seat.Hands() {
		if err := d.tournaments.profile.AddHoldemHand(d.result.ID, hand, d.tournaments.Now()); err != nil {
			d.tournaments.tell(d.tournaments.words.Say("holdem.hands.not-kept"))
		}
	}
}

// noteResult stores how things stand, if that is news.
func (d *diary) noteResult(seat holdem.Seat) {
	view, next := seat.View(), d.result
	if view.Phase == tourney.Expired {
		return
	}
	next.Name, next.Entrants, next.You, next.Place = view.Name, view.Entrants, view.You.ID, 0
	next.Cancelled = view.Phase == tourney.Cancelled
	if view.You.Status == tourney.Out || view.Phase == tourney.Finished {
		next.Place = view.You.Rank
	}
	if count := min(view.Entrants, profile.MostHoldemRankings); view.Phase == tourney.Finished && next.Rankings == nil {
		// Online, the lines at hand may be too few, or from before the end.
		if lines := seat.Standings(0, count); len(lines) == count && lines[1].Exit != 0 {
			next.Rankings = lines
		}
	}
	if d.result.Played.IsZero() || next.Place != d.result.Place || next.Cancelled != d.result.Cancelled || len(next.Rankings) != len(d.result.Rankings) {
		next.Played = d.tournaments.Now()
		d.result = next
		d.tournaments.profile.NoteHoldemResult(d.result)
	}
}
