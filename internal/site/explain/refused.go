package explain

import (
	"busbar/internal/i18n"
	"busbar/internal/online/wire"
)

// refusedOnline words a server's refusal. A server may give a reason that the catalogue lacks.
func refusedOnline(words *i18n.Words, refusal *wire.Refusal) string {
	key := "refused." + string(refusal.Reason)
	switch {
	case refusal.Reason == wire.WrongVersion && refusal.Limit > wire.Version:
		key = "refused.older-game"
	case refusal.Reason == wire.WrongVersion:
		key = "refused.older-server"
	}
	return refusalAt(words, key, refusal.Limit)
}

func refusalAt(words *i18n.Words, key string, figure int64) string {
	if !words.Has(key) {
		key = "refused.unknown"
	}
	return words.Phrase(key, i18n.With{"N": i18n.Number(figure)})
}
