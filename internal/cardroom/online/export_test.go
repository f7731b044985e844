package online

import (
	"busbar/internal/client"
	"busbar/internal/wire"
)

// HearGap is as if the link had thrown messages away.
func (g *Guest) HearGap() { _ = g.hear(wire.Message{Kind: client.KindGap}) }
