package tournament

import (
	"busbar/internal/online/client"
	"busbar/internal/online/wire"
)

// HearGap is as if the link had thrown messages away.
func (g *Guest) HearGap() { _ = g.hear(wire.Message{Kind: client.KindGap}) }
