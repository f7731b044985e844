package inspect

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// backup gives the charge of a UPS, and where that is going.
func (s *sheet) backup(ups sim.Part) {
	backup, _ := s.world.BackupOf(ups.ID)
	holds := ups.Kind.Holds()
	s.Headline(i18n.Percent(ups.Charge*sim.Whole/holds), s.Phrase("ups.of", i18n.With{"Energy": i18n.Energy(holds)}), look.Violet)
	s.Meter(s.Take(6), float64(ups.Charge)/float64(holds), look.Violet)
	s.Space(ui.Gap)
	s.flow("ups.giving", backup.Giving/sim.Kilowatt)
	s.flow("ups.taking", backup.Taking/sim.Kilowatt)
	if left, draining := explain.BackupLeft(ups, &backup); draining && !ups.Flat() {
		s.Row(s.Say("inspect.empty-in"), s.wait(left))
	} else if gain := backup.Taking - backup.Giving; gain > 0 && (!ups.Flat() || backup.Giving == 0) {
		s.Row(s.Say("inspect.full-in"), s.wait((holds-ups.Charge)/gain))
	}
}

// wards lists whom a UPS is for, and how long it would carry them.
func (s *sheet) wards(ups sim.Part) {
	backup, _ := s.world.BackupOf(ups.ID)
	holds, rate := ups.Kind.Holds(), ups.Kind.Spec().Backup
	s.Section("ups.wards")
	if len(backup.Wards()) == 0 {
		s.Paragraph(s.Say("ups.no-wards"), ui.Note)
	}
	for i, ward := range backup.Wards() {
		part, _ := s.world.Part(ward.ID)
		text := explain.PartName(s.Words, s.world, part) + " · " + i18n.Power(ward.Load)
		s.link(fmt.Sprint("ward/", i), look.PartIcon(part.Kind), look.Soft, text, plan.Part(ward.ID))
	}
	if backup.Load > 0 {
		s.Row(s.Say("ups.lasts-now"), explain.Duration(s.Words, explain.Endurance(ups.Kind, ups.Charge, backup.Load)))
		s.Row(s.Say("ups.lasts-full"), explain.Duration(s.Words, explain.Endurance(ups.Kind, holds, backup.Load)))
	}
	if backup.Load > rate {
		s.Bullet(look.Warning, look.Orange, s.Phrase("ups.past-rate", i18n.With{"Load": i18n.Power(backup.Load), "Rate": i18n.Power(rate)}), ui.Body)
	}
}

// backedUp links a part to the UPSes that look after it.
func (s *sheet) backedUp(part sim.Part) {
	for i, ups := range s.world.BackupsOf(part.ID) {
		backup, _ := s.world.BackupOf(ups.ID)
		text := s.Phrase("ups.backed-by", i18n.With{
			"Part": explain.PartName(s.Words, s.world, ups), "Time": explain.Duration(s.Words, explain.Endurance(ups.Kind, ups.Charge, backup.Load)),
		})
		s.Space(4)
		s.link(fmt.Sprint("backup/", i), look.PartIcon(ups.Kind), look.Violet, text, plan.Part(ups.ID))
	}
}
