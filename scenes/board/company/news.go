package company

import (
	"math"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/site/history"
	"busbar/scenes/board"
)

// news announces what has changed in the room.
type news struct {
	roster       coop.Roster
	epoch, round int64
	lines        []line
	greeted      bool
	parts        int
	// lostAt is when the connection was last found to be missing, or zero.
	lostAt float64
}

type line struct {
	icon  *look.Icon
	tint  look.Colour
	text  string
	since float64
}

const lineSeconds, mostLines = 7, 4

// add puts a line last. It replaces its twin, and a rewind replaces the one before, as a drag makes many.
func (n *news) add(f *ui.Frame, icon *look.Icon, tint look.Colour, text string) {
	n.lines = slices.DeleteFunc(n.lines, func(l line) bool { return l.text == text || icon == look.Rewind && l.icon == icon })
	n.lines = append(n.lines[max(len(n.lines)-mostLines+1, 0):], line{icon, tint, text, f.Now})
}

func (n *news) listen(f *ui.Frame, g *guest.Guest) {
	if !n.greeted && f.Active() {
		n.greeted = true
		var keys []string
		for _, key := range flightKeys {
			keys = append(keys, f.Input.Label(key.Action))
		}
		welcome := f.Phrase("company.welcome", i18n.With{"Keys": strings.Join(keys, " ")})
		if f.Fingered || f.Input.Device == input.Pad {
			welcome = f.Say("company.welcome-no-keys")
		}
		n.add(f, look.Drone, look.Player(g.Me), welcome)
	}
	for _, denial := range g.Denials() {
		n.add(f, look.Cross, look.Red, board.Refusal(f.Words, &denial))
	}
	tell := func(icon *look.Icon, key string, about coop.Player) {
		if about.ID == g.Me {
			key += "-you"
		}
		n.add(f, icon, look.Player(about.ID), f.Phrase(key, i18n.With{"Name": about.Name}))
	}
	if !slices.Equal(n.roster.Players, g.Roster.Players) {
		compare(n.roster.Players, g.Roster.Players, g.Me, tell)
	}
	host, _ := g.Player(g.Roster.Host)
	if n.roster.Host != g.Roster.Host {
		tell(look.Crown, "company.hosts", host)
	}
	if n.roster.Locked != g.Roster.Locked {
		n.add(f, look.Lock, look.Soft, f.Say(map[bool]string{true: "company.locked", false: "company.unlocked"}[g.Roster.Locked]))
	}
	switch {
	case g.Hosts():
	case n.round != g.Progress().Round:
		n.add(f, look.Onward, look.Player(host.ID), f.Phrase("company.moved-on", i18n.With{"Name": host.Name, "Level": f.LevelName(g.World().Terms())}))
	case n.epoch != g.Epoch():
		n.add(f, look.Rewind, look.Player(host.ID), f.Phrase("company.rewound", i18n.With{
			"Name": host.Name, "Time": i18n.Clock(g.World().Terms().TimeOfDay(g.World().Tick())),
		}))
	}
	n.followMoves(f, g)
	n.roster, n.epoch, n.round = g.Roster, g.Epoch(), g.Progress().Round
}

// followMoves tells whose move the host has taken back, and tells a host who may want to that they can.
func (n *news) followMoves(f *ui.Frame, g *guest.Guest) {
	const many = 5
	overruled := g.Overruled()
	for _, moved := range overruled {
		icon, key := look.Undo, "company.undid"
		if moved.Action == history.Redo {
			icon, key = look.Redo, "company.redid"
		}
		if moved.Player == g.Me {
			key += "-you"
		}
		n.add(f, icon, look.Player(moved.Player), f.Phrase(key, i18n.With{"Name": g.NameOf(moved.Player)}))
	}
	parts := g.World().PartCount()
	player, batch := g.LastGesture()
	cleared := n.parts-parts >= many || n.parts > 0 && parts == 0
	if cleared && g.Hosts() && player != g.Me && len(batch) > 0 && len(overruled) == 0 {
		n.add(f, look.Bin, look.Player(player), f.Phrase("company.cleared", i18n.With{"Name": g.NameOf(player)}))
	}
	n.parts = parts
}

func compare(before, after []coop.Player, me int, tell func(*look.Icon, string, coop.Player)) {
	gone := map[int]coop.Player{}
	for _, player := range before {
		gone[player.ID] = player
	}
	for _, player := range after {
		switch was, known := gone[player.ID]; {
		case !known && player.ID != me:
			tell(look.People, "company.joined", player)
		case player.Spectator && !was.Spectator:
			tell(look.Eye, "company.watches", player)
		case !player.Spectator && was.Spectator:
			tell(look.Pencil, "company.builds", player)
		}
		delete(gone, player.ID)
	}
	for _, player := range before {
		if _, left := gone[player.ID]; left && player.ID != me {
			tell(look.Back, "company.left", player)
		}
	}
}

// draw stacks the lines in the corner beside the roster.
func (n *news) draw(f *ui.Frame, focus geom.Rect) {
	const fade = 0.3
	n.lines = slices.DeleteFunc(n.lines, func(l line) bool { return f.Now-l.since > lineSeconds })
	down := 20.0
	for _, l := range n.lines[max(len(n.lines)-int(focus.H/110), 0):] { // a small board has room for fewer
		age, pill := f.Now-l.since, ui.Pill{Icon: l.icon, Colour: l.tint, Text: l.text, Style: ui.Strong.Sized(12.5)}
		shown, size := geom.EaseOut(min(age, lineSeconds-age)/fade), f.PillSize(pill, focus.W-12)
		r := geom.R(focus.Max().X-size.X-6+10*(1-shown), focus.Y+f.Ease("news/"+l.text, down), size.X, size.Y)
		f.Faded(shown, func() { f.Pill(r, pill, look.Panel.Fade(0.92), look.Edge) })
		down += size.Y + 4
	}
}

// drawBanner says that the connection is down, once that is more than a blink.
func (c *Company) drawBanner(f *ui.Frame, focus geom.Rect) {
	const blink, long = 0.4, 15 // seconds
	switch n := &c.news; {
	case c.InStep() || c.Status().Phase == client.Ended:
		n.lostAt = 0
	case n.lostAt == 0:
		n.lostAt = f.Now
	case f.Now-n.lostAt > blink:
		text := f.Say("company.reconnecting")
		if waiting := len(c.Pending()); waiting > 0 {
			text = f.Count("company.moves-wait", int64(waiting))
		} else if f.Now-n.lostAt > long {
			text = f.Say("company.still-reconnecting")
		}
		f.Area("reconnecting", drawPill(f, "reconnecting", focus.Inset(0, 44), look.Chain, look.Orange.Fade(0.7+0.3*math.Sin(f.Drift*5)), text))
	}
}

// drawPill writes a line at the foot of an area.
func drawPill(f *ui.Frame, id string, area geom.Rect, icon *look.Icon, tint look.Colour, text string) geom.Rect {
	shown, pill := f.Appear(id), ui.Pill{Icon: icon, Colour: tint, Text: text, Style: ui.Strong}
	size := f.PillSize(pill, area.W)
	r := geom.Around(area.At(0.5, 1).Sub(geom.V(0, size.Y/2-4+10*shown)), size.X, size.Y)
	f.Faded(shown, func() { f.Pill(r, pill, look.Raised, tint) })
	return r
}
