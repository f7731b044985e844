package app

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/scenes/menu"
)

// The sections of the list of saves, in order.
const (
	madeSection = iota
	playedSection
	earnedSection
	breakRoomSection
	otherSection
)

var sections = [...]string{"saves.section.made", "saves.section.played", "saves.section.earned", "saves.section.break-room", "saves.section.rest"}

// itemLook is how a kind of stored item is shown. figure is the key of the words that count its Figure.
type itemLook struct {
	section int
	icon    *look.Icon
	figure  string
}

var itemLooks = map[profile.Kind]itemLook{
	profile.Kind(profile.Draft):     {madeSection, look.Pencil, ""},
	profile.Kind(profile.Sandbox):   {madeSection, look.Bricks, ""},
	profile.Kind(profile.Blueprint): {madeSection, look.Blueprint, ""},
	profile.Kind(profile.Campaign):  {playedSection, look.Logo, ""},
	profile.Kind(profile.Custom):    {playedSection, look.Page, ""},
	profile.Kind(profile.Playtest):  {playedSection, look.Play, ""},
	profile.Kind(profile.Endless):   {playedSection, look.Sun, "saves.figure.points"},
	profile.Kind(profile.Unscored):  {playedSection, look.Sun, ""},
	profile.StarsKind:               {earnedSection, look.Star, "saves.figure.stars"},
	profile.RunKind:                 {earnedSection, look.Podium, "saves.figure.points"},
	profile.MinesGameKind:           {breakRoomSection, look.Mine, "mines.in-hand-detail"},
	profile.MinesTimeKind:           {breakRoomSection, look.Clock, ""},
	profile.HoldemGameKind:          {breakRoomSection, look.Chip, "saves.figure.chips"},
	profile.HoldemResultKind:        {breakRoomSection, look.Cup, "saves.figure.place"},
	profile.HoldemHandsKind:         {breakRoomSection, look.CardPair, "saves.figure.hands"},
	profile.SettingsKind:            {otherSection, look.Spanner, ""},
	profile.MinesOptionsKind:        {otherSection, look.Toggle, ""},
	profile.HoldemOptionsKind:       {otherSection, look.Toggle, ""},
	profile.OnlineKind:              {otherSection, look.People, "saves.figure.rooms"},
	profile.DamagedKind:             {otherSection, look.Warning, ""},
	profile.NewerKind:               {otherSection, look.Lock, ""},
}

// kindOf takes a kind that only a later version knows for a newer one's.
func kindOf(item profile.Item) profile.Kind {
	if _, known := itemLooks[item.Kind]; !known {
		return profile.NewerKind
	}
	return item.Kind
}

func lookOf(item profile.Item) itemLook { return itemLooks[kindOf(item)] }

func (sh *shell) nameOf(item profile.Item) string {
	switch index := levelIndex(item.Level); {
	case index >= 0:
		return sh.words.LevelName(open(assets.Campaign()[index]).Terms())
	case item.Board != nil:
		return minefield.Name(sh.words, *item.Board)
	case slices.Contains([]profile.Kind{profile.RunKind, profile.Kind(profile.Endless), profile.Kind(profile.Unscored)}, item.Kind):
		return sh.words.Phrase("endless.caption", i18n.With{"Seed": item.Name})
	case lookOf(item).section == otherSection:
		return sh.words.Say("saves.kind." + string(kindOf(item)))
	default:
		return cmp.Or(item.Name, item.Level, sh.words.Say("shelf.untitled"))
	}
}

func (sh *shell) rowOf(id string, item profile.Item) menu.Stored {
	its := lookOf(item)
	details := []string{sh.words.Say("saves.kind." + string(kindOf(item)))}
	if its.section == otherSection { // its kind is its name
		details[0] = item.Name
	}
	if item.Kind == profile.MinesTimeKind {
		details = append(details, minefield.Stopwatch(time.Duration(item.Figure)))
	} else if its.figure != "" && item.Figure != 0 {
		details = append(details, sh.words.Count(its.figure, item.Figure))
	}
	if !item.Saved.IsZero() {
		details = append(details, sh.words.Recently(item.Saved))
	}
	details = slices.DeleteFunc(details, func(text string) bool { return text == "" })
	return menu.Stored{ID: id, Name: sh.nameOf(item), Detail: strings.Join(details, " · "), Icon: its.icon}
}
