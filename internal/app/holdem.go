package app

import (
	"cmp"
	"errors"

	"busbar/internal/cardroom"
	"busbar/internal/cardroom/online"
	"busbar/internal/cardroom/solo"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/scenes/holdem"
	"busbar/sim/tourney"
)

func (a *App) desk() holdem.Desk {
	return holdem.Desk{Profile: a.profile, Now: a.Now, SaveFile: a.saveFile, OpenFile: func(extension string, use func(string, []byte) error) {
		a.openFile(func(file input.File) error { return use(file.Name, file.Data) }, extension)
	}}
}

func (a *App) showHoldem() {
	a.Save() // so that a tournament in play is saved before it is listed
	a.Show(holdem.NewHome(a.desk(), holdem.Ways{
		Back: a.showBreakRoom, Online: a.showHoldemLobby, Resume: a.resumeSolo, Rejoin: a.rejoinTournament,
		Quick:  func() { a.startSolo(cardroom.QuickGame(a.words.Say("holdem.quick-name"))) },
		Custom: func() { a.showHoldemForm(holdem.Offline, a.showHoldem) },
	}))
}

func (a *App) showHoldemForm(audience holdem.Audience, back func()) {
	form := &holdem.Form{Desk: a.desk(), Audience: audience, Back: back}
	form.Check = func(config tourney.Config, audience holdem.Audience) error {
		if audience == holdem.Offline {
			return solo.Check(config)
		}
		return (&online.Setup{Config: config}).Check()
	}
	form.Start = func() {
		if form.Audience == holdem.Offline {
			a.startSolo(form.Config())
		} else {
			a.hostTournament(form)
		}
	}
	config := cardroom.Default(a.words.Say("holdem.custom-name"))
	config.FillTo = config.MostAtTable
	form.Fill(config)
	a.Show(form)
}

// soloTable is the screen of an offline tournament.
type soloTable struct {
	*holdem.Table
	seat *solo.Seat
	diary
}

func (a *App) startSolo(config tourney.Config) {
	a.Save()
	id, name := profile.NewHoldemID(a.Now()), cmp.Or(a.profile.Online().Name, a.words.Say("holdem.you"))
	seat, err := solo.Start(a.profile, id, config, cardroom.SecretKey(), name)
	if err != nil {
		a.complain(err)
		return
	}
	a.playSolo(id, seat)
}

func (a *App) resumeSolo(id string) {
	if seat, ok := solo.Resume(a.profile, id); ok {
		a.playSolo(id, seat)
	} else {
		a.showHoldem()
	}
}

func (a *App) playSolo(id string, seat *solo.Seat) {
	s := &soloTable{seat: seat, diary: diary{app: a, result: profile.HoldemResult{ID: id}}}
	s.Table = holdem.NewTable(holdem.Setup{
		Desk: a.desk(), Seat: seat, Leave: s.leave, Again: func() { a.startSolo(seat.Config()) },
		Explain: func(err error) string {
			if errors.Is(err, solo.ErrOvertaken) {
				return a.words.Say("holdem.news.overtaken")
			}
			return a.words.Trouble(err)
		},
	})
	a.Show(s)
}

// Frame runs the table, and keeps what comes of it.
func (s *soloTable) Frame(f *ui.Frame) {
	s.Table.Frame(f)
	s.keepHands(s.seat)
	switch {
	case s.seat.Stranded():
		s.app.showHoldem()
		s.app.tell(f.Say("holdem.news.overtaken"))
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
	s.app.showHoldem()
}

// close turns the tournament in hand into a result.
func (s *soloTable) close() {
	if s.result.Place == 0 {
		s.noteResult(s.seat)
		s.app.profile.ForgetHoldem(s.result.ID)
	}
}

// diary keeps the player's hands and result in one tournament.
type diary struct {
	app    *App
	result profile.HoldemResult
}

func (d *diary) keepHands(seat holdem.Seat) {
	for _, hand := range seat.Hands() {
		if err := d.app.profile.AddHoldemHand(d.result.ID, hand, d.app.Now()); err != nil {
			d.app.tell(d.app.words.Say("holdem.hands.not-kept"))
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
		next.Played = d.app.Now()
		d.result = next
		d.app.profile.NoteHoldemResult(d.result)
	}
}
