package company

import (
	"fmt"
	"strings"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/coop"
	"busbar/scenes/board"
)

// roster is the list of players, which takes the place of the side panel while it is open.
type roster struct {
	open bool
	// picked is the player whose buttons show, and doomed one whose removal waits for a second press.
	picked, doomed int
	selections     int64
	// mark is the start of the site's hash, as it was at marked.
	mark   string
	marked place
}

type place struct{ epoch, mends, gestures, tick int64 }

// shows closes the roster when something is selected, since that needs the side panel.
func (r *roster) shows(b *board.Board) bool {
	if changes := b.Selection.Changes(); changes != r.selections {
		r.open, r.selections = r.open && b.Selection.IsEmpty(), changes
	}
	return r.open
}

func drawBadge(f *ui.Frame, at geom.Vec, player coop.Player) {
	tint, initial := look.Player(player.ID), ""
	if player.Away {
		tint = tint.Mix(look.Panel, 0.65)
	}
	for _, letter := range player.Name {
		initial = strings.ToUpper(string(letter))
		break
	}
	f.Disc(at, 13, look.Panel)
	f.Disc(at, 11, tint)
	f.Text(initial, at, ui.Figure.In(look.Night).Centred())
}

func (c *Company) drawHeader(f *ui.Frame, r geom.Rect) {
	const mostBadges, step = 3, 16
	if f.Button("company/invite", r.CutRight(86), ui.Button{Label: f.Say("company.invite"), Icon: look.Chain}) {
		c.invite()
	}
	r.CutRight(4)
	if f.Button("roster", r, ui.Button{Label: " ", Emphasis: ui.Quiet, Chosen: c.roster.open, Key: input.Roster, Tip: f.Say("company.roster-tip")}) {
		c.roster.open = !c.roster.open
	}
	players := c.Roster.Players
	r.CutLeft(10)
	for _, player := range players[:min(len(players), mostBadges)] {
		drawBadge(f, r.CutLeft(step).Centre(), player)
	}
	r.CutLeft(10)
	f.Icon(look.Down, r.CutRight(22).At(0.4, 0.5), 14, look.Muted)
	if c.Roster.Locked {
		f.Icon(look.Lock, r.CutRight(16).Centre(), 14, look.Soft)
	}
	f.Label(f.Count("company.players", int64(len(players))), r, ui.Strong)
}

func (c *Company) drawRoster(list *ui.Column, b *board.Board) {
	locked := c.Roster.Locked
	if !c.Hosts() {
		list.Space(4)
		list.Paragraph(list.Say(map[bool]string{true: "company.locked", false: "company.unlocked"}[locked]), ui.Note)
		list.Space(ui.Gap)
	} else {
		lock := list.Strip(36)
		if list.Label(list.Say("company.lock"), lock, ui.Strong); list.Switch("roster/lock", lock, &locked) {
			c.Order(map[bool]coop.Power{true: coop.Lock, false: coop.Unlock}[locked], 0)
		}
	}
	c.drawPlayers(list, b, c.Roster.Players)
	if c.Hosts() && len(c.Roster.Gone) > 0 {
		list.Space(4)
		list.Caption(list.Say("company.gone"))
		c.drawPlayers(list, b, c.Roster.Gone)
	}
}

func (c *Company) drawPlayers(list *ui.Column, b *board.Board, players []coop.Player) {
	for _, player := range players {
		// A row just out of view is drawn too, so that the focus has somewhere to go.
		if row := list.Take(list.Reach(40) + 4); list.Visible().Inset(0, -2*row.H).Overlaps(row) {
			c.drawPlayer(list.Frame, row.Inset(0, 2), player)
		}
		if player.ID == c.roster.picked {
			c.drawPowers(list, b, player)
		}
	}
}

func (c *Company) drawPlayer(f *ui.Frame, r geom.Rect, player coop.Player) {
	id := fmt.Sprint("player/", player.ID)
	if f.Card(id, r, look.Floor, look.Edge.Mix(look.Player(player.ID), f.Lit(id+"/picked", c.roster.picked == player.ID))) {
		if c.roster.doomed = 0; c.roster.picked == player.ID {
			c.roster.picked = 0
		} else {
			c.roster.picked = player.ID
		}
	}
	drawBadge(f, r.CutLeft(40).Centre(), player)
	r.CutRight(10)
	if ping, ok := c.Ping(player.ID); ok && !player.Away {
		style := ui.Note.Right()
		if ping > 250*time.Millisecond {
			style.Colour = look.Orange
		}
		r.CutRight(f.Text(f.Phrase("company.ping", i18n.With{"N": i18n.Number(ping.Milliseconds())}), r.At(1, 0.5), style) + ui.Gap)
	}
	name, icon, role := player.Name, look.Pencil, "company.builder"
	switch _, here := c.Player(player.ID); {
	case !here:
		icon, role = look.Back, "company.has-left"
	case player.Away:
		icon, role = look.Clock, "company.away"
	case player.ID == c.Roster.Host:
		icon, role = look.Crown, "company.host"
	case player.Spectator:
		icon, role = look.Eye, "company.spectator"
	}
	if player.ID == c.Me {
		name = f.Phrase("company.you", i18n.With{"Name": name})
	}
	f.Label(name, r.Move(geom.V(0, -7)), ui.Strong)
	r = r.Move(geom.V(0, 10))
	f.Icon(icon, r.CutLeft(16).At(0.35, 0.5), 12, look.Muted)
	f.Label(f.Say(role), r, ui.Note.Sized(11))
}

// drawPowers is what can be done about one player.
func (c *Company) drawPowers(list *ui.Column, b *board.Board, player coop.Player) {
	var row geom.Rect
	count := 0
	press := func(key string, disabled bool) bool {
		if count%2 == 0 {
			row = list.Take(list.Reach(34)+4).Inset(0, 2)
		}
		count++
		return list.Button(key, row.Column((count-1)%2, 2, 4), ui.Button{Label: list.Say(key), Tip: list.Say(key + "-tip"), Disabled: disabled})
	}
	overPlayer := c.Hosts() && player.ID != c.Me
	if overPlayer && press("company.undo", !c.InStep()) {
		c.Order(coop.Undo, player.ID)
	}
	if overPlayer && press("company.redo", !c.InStep()) {
		c.Order(coop.Redo, player.ID)
	}
	if _, here := c.Player(player.ID); !here {
		return
	}
	var drone *Drone
	for object, d := range Drones.All(&c.Objects) {
		if object.Owner == player.ID {
			drone = &d
		}
	}
	if press("company.find", drone == nil) {
		goTo(b, drone.At)
	}
	if !overPlayer {
		return
	}
	switch {
	case player.Spectator && press("company.let-build", false):
		c.Order(coop.Build, player.ID)
	case !player.Spectator && press("company.spectate", false):
		c.Order(coop.Spectate, player.ID)
	}
	if press("company.promote", player.Away) {
		c.Order(coop.Promote, player.ID)
	}
	if c.roster.doomed != player.ID {
		if press("company.remove", false) {
			c.roster.doomed = player.ID
		}
	} else if press("company.really-remove", false) {
		c.Order(coop.Remove, player.ID)
	}
}

// drawMark shows the start of the site's hash while it stands still, so that two players can see that they have the same.
func (c *Company) drawMark(f *ui.Frame, r geom.Rect) {
	const shown = 8
	if c.Pace().Running && !c.World().Phase().Over() || !c.InStep() {
		f.Label(f.Say("company.mark-moving"), r, ui.Note.Sized(11))
		return
	}
	if now := (place{c.Epoch(), int64(c.Mends), c.Gestures(), c.World().Tick()}); c.roster.mark == "" || now != c.roster.marked {
		c.roster.mark, c.roster.marked = c.World().Hash(), now
	}
	if f.Button("roster/mark", r.CutRight(r.H), ui.Button{Icon: look.Twin, Emphasis: ui.Quiet, Tip: f.Say("company.mark-tip")}) {
		f.Copied = c.roster.mark
	}
	f.Label(f.Phrase("company.mark", i18n.With{"Hash": c.roster.mark[:shown]}), r, ui.Note.Sized(11))
}
