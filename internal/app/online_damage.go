package app

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/scenes/lobby"
)

func (a *App) sayNotStoring(why error) {
	a.warnOfDamage("damage.not-storing", a.words.Phrase("damage.not-storing-help", i18n.With{"Reason": a.words.Trouble(why)}))
}

func (a *App) warnOfDamage(heading, text string) {
	a.Push(&lobby.Choice{ID: heading, Heading: a.words.Say(heading), Text: text, Options: []lobby.Option{
		{ID: "damage.understood", Label: a.words.Say("damage.understood"), Icon: look.Tick, Do: a.Pop},
	}})
}
