package board

import (
	"errors"

	"busbar/internal/i18n"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/wire"
	"busbar/internal/site/explain"
)

// Refusal says in a few words why the rules, or a room, refused something.
func Refusal(words *i18n.Words, err error) string {
	if beaten, ok := errors.AsType[*guest.Beaten](err); ok {
		return words.Phrase("refused.beaten", i18n.With{"Name": beaten.By, "Why": Refusal(words, beaten.Why)})
	}
	if online, ok := errors.AsType[*wire.Refusal](err); ok {
		return refusedOnline(words, online)
	}
	return explain.Refusal(words, err)
}

// refusedOnline words a server's refusal. A server may give a reason that the catalogue lacks.
func refusedOnline(words *i18n.Words, refusal *wire.Refusal) string {
	key := "refused." + string(refusal.Reason)
	switch {
	case refusal.Reason == wire.WrongVersion && refusal.Limit > wire.Version:
		key = "refused.older-game"
	case refusal.Reason == wire.WrongVersion:
		key = "refused.older-server"
	}
	return explain.Reason(words, key, refusal.Limit)
}
