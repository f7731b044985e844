package render

import (
	"strings"

	"busbar/internal/i18n"
	"busbar/sim"
)

// roomLabels keeps the rooms' names as they are shown, so that a frame need not translate them.
type roomLabels struct {
	wording wording
	rooms   []roomLabel
}

// wording is all that decides how a level's text is shown.
type wording struct{ language, name, brief string }

type roomLabel struct{ written, shown string }

func (l *roomLabels) follow(words *i18n.Words, terms *sim.Terms) {
	if now := (wording{words.Tag(), terms.Name, terms.Brief}); now != l.wording || len(l.rooms) != len(terms.Rooms) {
		l.wording, l.rooms = now, make([]roomLabel, len(terms.Rooms))
	}
}

func (l *roomLabels) of(words *i18n.Words, terms *sim.Terms, room int) string {
	if name := terms.Rooms[room].Name; l.rooms[room].written != name {
		l.rooms[room] = roomLabel{name, strings.ToUpper(words.LevelText(terms, name))}
	}
	return l.rooms[room].shown
}
