package inspect

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/annals"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// samplesShown is those of the four hours that a panel's graph spans.
const samplesShown = 4 * sim.TicksPerHour / annals.Step

// recent returns the last of a cable's or a grid's samples, oldest first. A grid is named by the part with its id.
func (s *sheet) recent(measure annals.Measure, of plan.Target) []float64 {
	return s.Annals.Recent(annals.Key{Measure: measure, Of: of}, s.world.Tick(), samplesShown)
}

// offerCharts is a button that leads from a panel to the charts of what it is about.
func (s *sheet) offerCharts() {
	if s.OpenCharts != nil && s.Press("inspect/charts", ui.Button{Label: s.Say("charts.over-time"), Icon: look.Chart}) {
		s.OpenCharts()
	}
}
