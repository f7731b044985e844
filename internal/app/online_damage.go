package app

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/scenes/lobby"
)

func (rm *rooms) sayNotStoring(why error) {
	rm.warnOfDamage("damage.not-storing", rm.words.Phrase("damage.not-storing-help", i18n.With{"Reason": rm.words.Trouble(why)}))
}

func (rm *rooms) warnOfDamage(heading, text string) {
	rm.Push(&lobby.Choice{ID: heading, Heading: rm.words.Say(heading), Text: text, Options: []lobby.Option{
		{ID: "damage.understood", Label: rm.words.Say("damage.understood"), Icon: look.Tick, Do: rm.Pop},
	}})
}
