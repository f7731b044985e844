package board

import (
	"cmp"

	"busbar/internal/site/plan"
)

// Onlooker is a player who is looking at a preview of the site, on which nothing can be built.
type Onlooker struct{ Company }

// Builds implements Company.
func (Onlooker) Builds() bool { return false }

// Subject is what a key acts on: the one thing that is selected, or else what is pointed at.
func (h *hand) Subject() plan.Target {
	selected, _ := h.Selection.Single()
	return cmp.Or(selected, h.hover)
}
