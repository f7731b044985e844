package play

import (
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

func endlessGauges(f *ui.Frame, world *sim.World) []gauge {
	run, ledger := world.Run(), world.Ledger()
	patience := gauge{
		"patience", i18n.Percent(sim.Whole - run.Strain), "", 1 - ratio(run.Strain, sim.Whole), look.Stress(run.Strain * 3 / 2),
		f.Phrase("endless.rule", i18n.With{"Floor": i18n.Percent(run.Floor)}),
	}
	funds := gauge{
		"funds", i18n.Money(world.Funds()), "", ratio(world.Funds(), world.Funds()+ledger.Spent), look.Teal, moneyTip(f, world),
	}
	return []gauge{patience, funds}
}

func (s *Scene) drawRun(c *ui.Column) {
	run := s.world().Run()
	c.Caption(c.Count("endless.day", run.Day))
	c.Headline(i18n.Number(run.Score), c.Say("endless.points"), look.Ink)
	c.Paragraph(c.Phrase("endless.rule", i18n.With{"Floor": i18n.Percent(run.Floor)}), ui.Note)
	if len(run.Taken) > 0 {
		var names []string
		for _, upgrade := range run.Taken {
			names = append(names, c.Say("upgrade."+upgrade.String()))
		}
		c.Space(4)
		c.Paragraph(strings.Join(names, " · "), ui.Note.In(look.Teal))
	}
	c.Rule()
}

// drawChoice ends a day with its two upgrades.
func (s *Scene) drawChoice(c *ui.Column) {
	run := s.world().Run()
	c.Paragraph(c.Count("endless.day-done", run.Day), ui.Title.Centred())
	pick := "endless.pick"
	if !s.Company.Hosts() {
		pick = "company.host-picks"
	}
	c.Paragraph(c.Say(pick), ui.Body.Centred())
	c.Space(16)
	s.drawOffers(c)
	c.Space(12)
}

func (s *Scene) drawAccounts(c *ui.Column) {
	ledger := s.world().Ledger()
	c.Row(c.Say("gauge.funds"), i18n.Money(s.world().Funds()))
	c.Row(c.Say("endless.earned"), i18n.Money(ledger.Earned()))
	c.Row(c.Say("endless.fuel"), i18n.Money(ledger.FuelBill()))
	if longest := s.world().Terms().LongestCable; longest.Set {
		c.Row(c.Say("endless.longest"), i18n.Number(longest.Or(0)))
	}
	c.Space(10)
}

// drawOffers sets the upgrades side by side, on cards as tall as the wordier needs.
func (s *Scene) drawOffers(c *ui.Column) {
	const gap = 12
	offers, title := s.world().Offers(), ui.Heading.Sized(16).In(look.Teal)
	padding, height := min(c.Breadth()/26, 16), 0.0
	for _, upgrade := range offers {
		key, width := "upgrade."+upgrade.String(), (c.Breadth()-gap)/2-2*padding
		height = max(height, c.Height(c.Say(key), width, title)+6+c.Height(c.Say(key+"-does"), width, ui.Body))
	}
	row := c.Take(height + 2*padding + 4)
	for i, upgrade := range offers {
		card, key := row.Column(i, len(offers), gap), "upgrade."+upgrade.String()
		if !s.Company.Hosts() {
			c.Plate(card, ui.Corner, look.Floor, look.Edge)
		} else if c.Card("offer/"+upgrade.String(), card, look.Raised, look.Wall) || c.Input.Did(input.Tool(i)) {
			s.submit(sim.Batch{sim.Choose{Upgrade: upgrade}})
			s.result = result{}
		}
		c.Text(c.Input.Label(input.Tool(i)), geom.V(card.Max().X-10, card.Y+14), ui.Caption.Right())
		text := c.Column(card.Inset(padding, padding+2))
		text.Paragraph(c.Say(key), title)
		text.Space(6)
		text.Paragraph(c.Say(key+"-does"), ui.Body)
	}
}

func (s *Scene) drawRunOver(c *ui.Column) {
	run := s.world().Run()
	c.Paragraph(c.Say("endless.over"), ui.Title)
	c.Paragraph(c.Count("endless.over-why", run.Day), ui.Body)
	c.Space(6)
	c.Headline(i18n.Number(run.Score), c.Say("endless.points"), look.Teal)
	c.Space(10)
	s.drawPostMortem(c, true)
}

func (s *Scene) offerTable(c *ui.Column) {
	if s.Company == (board.Alone{}) && c.Press("result/next", ui.Button{Label: c.Say("endless.table"), Emphasis: ui.Primary, Key: input.Confirm}) {
		s.Exit()
	}
}
