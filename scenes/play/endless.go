package play

import (
	"strings"

	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/ui"
	"busbar/scenes/board"
	"busbar/sim"
)

func endlessGauges(f *ui.Frame, world *sim.World) []gauge {
	run, ledger := world.Run(), world.Ledger()
	patience := gauge{
		"patience", i18n.Percent(sim.Whole - run.Strain), 1 - ratio(run.Strain, sim.Whole), look.Stress(run.Strain * 3 / 2),
		f.Phrase("endless.rule", i18n.With{"Floor": i18n.Percent(run.Floor)}),
	}
	funds := gauge{
		"funds", i18n.Money(world.Funds()), ratio(world.Funds(), world.Funds()+ledger.Spent), look.Teal, moneyTip(f, world),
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
	row := c.Take(128)
	for i, upgrade := range s.world().Offers() {
		card, key := row.Column(i, 2, 12), "upgrade."+upgrade.String()
		if !s.Company.Hosts() {
			c.Plate(card, ui.Corner, look.Floor, look.Edge)
		} else if c.Card("offer/"+upgrade.String(), card, look.Raised, look.Wall) || c.Input.Did(input.Tool(i)) {
			s.submit(sim.Batch{sim.Choose{Upgrade: upgrade}})
			s.result = result{}
		}
		c.Text(c.Input.Label(input.Tool(i)), geom.V(card.Max().X-10, card.Y+14), ui.Caption.Right())
		text := c.Column(card.Inset(16, 18))
		text.Paragraph(c.Say(key), ui.Heading.Sized(16).In(look.Teal))
		text.Space(6)
		text.Paragraph(c.Say(key+"-does"), ui.Body)
	}
	c.Space(12)
	ledger := s.world().Ledger()
	c.Row(c.Say("gauge.funds"), i18n.Money(s.world().Funds()))
	c.Row(c.Say("endless.earned"), i18n.Money(ledger.Earned()))
	c.Row(c.Say("endless.fuel"), i18n.Money(ledger.FuelBill()))
	if longest := s.world().Terms().LongestCable; longest.Set {
		c.Row(c.Say("endless.longest"), i18n.Number(longest.Or(0)))
	}
	c.Space(10)
}

func (s *Scene) drawRunOver(c *ui.Column) {
	run := s.world().Run()
	c.Paragraph(c.Say("endless.over"), ui.Title)
	c.Paragraph(c.Count("endless.over-why", run.Day), ui.Body)
	c.Space(6)
	c.Headline(i18n.Number(run.Score), c.Say("endless.points"), look.Teal)
	c.Space(10)
	s.drawPostMortem(c, true)
	if s.Company == (board.Alone{}) && c.Press("result/next", ui.Button{Label: c.Say("endless.table"), Emphasis: ui.Primary, Key: input.Confirm}) {
		s.Exit()
	}
}
