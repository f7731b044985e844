package editor

import (
	"cmp"
	"slices"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// selectionFields edits the locks and overrides of what is selected.
func (s *Scene) selectionFields(c *ui.Column) {
	const mostEdited = 2000 // looking through more on every frame would show
	selection, world := &s.board.Selection, s.world()
	target, single := selection.Single()
	c.Dense = true
	fm := &form{Column: c, Scene: s, scope: target.Key() + "/"}
	c.Space(4)
	if cable, ok := target.CableIn(world); ok {
		fm.cableFields([]sim.Cable{cable}, true)
	} else if selection.Len() <= mostEdited {
		parts := selection.Parts(world)
		fm.partFields(parts)
		fm.cableFields(fm.cablesAmong(parts), false)
	}
	if id, ok := target.Part(); ok && fm.Press(fm.id("add-failure"), ui.Button{Label: fm.Say("editor.add-failure"), Icon: look.Clock}) {
		s.addFailure(id)
	} else if !single {
		fm.turnButtons()
	}
	c.Space(-ui.Gap)
	c.Rule()
}

// partFields has a field for each setting that any of some parts can have.
func (fm *form) partFields(parts []sim.Part) {
	for edit := range pending[sim.EditPart](fm.Scene) {
		if i, ok := fm.indexOf(parts, edit.Part.At); ok {
			edit.Part.ID, edit.Part.Kind = parts[i].ID, parts[i].Kind // which an edit need not say
			parts[i] = edit.Part
		}
	}
	before, terms := slices.Clone(parts), fm.world().Terms()
	if len(parts) == 1 {
		fm.text("part-name", &parts[0].Name, sim.MaxPartName, 1)
	}
	shared(fm, settings(parts, func(p *sim.Part) (*bool, bool) { return &p.Locked, true }), func(locked *bool, _ string) { fm.flag("locked", locked) })
	fm.makes(parts)
	if terms.LAN {
		fm.override(parts, "demand", sim.Kind.IsDevice, func(p *sim.Part) *sim.Optional { return &p.Demand }, sim.Mbit, fm.Say("editor.varies"))
		fm.uses(parts)
	}
	takesCables := func(kind sim.Kind) bool { return terms.LAN && kind.TakesCables() || kind.TakesFeeders() }
	fm.override(parts, "ports", takesCables, func(p *sim.Part) *sim.Optional { return &p.Ports }, 1,
		fm.usual(parts, 1, func(spec sim.Spec) int64 { return spec.Ports }))
	if terms.LAN {
		fm.bus(parts)
	}
	if terms.Power {
		fm.override(parts, drawKey(parts), sim.Kind.IsConsumer, func(p *sim.Part) *sim.Optional { return &p.Draw }, 1,
			fm.usual(parts, 1, func(spec sim.Spec) int64 { return spec.Draw }))
		fm.override(parts, outputKey(parts), sim.Kind.Generates, func(p *sim.Part) *sim.Optional { return &p.Output }, 1,
			fm.usual(parts, 1, func(spec sim.Spec) int64 { return spec.Output }))
	}
	shared(fm, settings(parts, func(p *sim.Part) (*int64, bool) { return &p.Charge, p.Kind.Holds() > 0 }), func(charge *int64, mixed string) {
		fm.number("charge", charge, sim.Megajoule, mixed)
	})
	var batch sim.Batch
	for i, part := range parts {
		if part != before[i] {
			batch = append(batch, sim.EditPart{Part: part})
		}
	}
	fm.submit(batch)
}

// drawKey names the field for what it is to machines of the factory, whose recipes say what they draw at work.
func drawKey(parts []sim.Part) string {
	if slices.ContainsFunc(parts, func(part sim.Part) bool { return part.Kind.IsConsumer() && !part.Kind.FollowsRecipes() }) {
		return "draw"
	}
	return "idle-draw"
}

// indexOf finds the part on a tile among some that are in id order.
func (fm *form) indexOf(parts []sim.Part, at sim.Tile) (int, bool) {
	there, stands := fm.world().PartAt(at)
	i, found := slices.BinarySearchFunc(parts, there.ID, func(part sim.Part, id sim.ID) int { return cmp.Compare(part.ID, id) })
	return i, stands && found
}

func (fm *form) bus(parts []sim.Part) {
	key := "bus"
	if !slices.ContainsFunc(parts, func(part sim.Part) bool { return part.Kind.HasBus() && !part.Kind.IsAccessPoint() }) {
		key = "air"
	}
	shared(fm, settings(parts, func(p *sim.Part) (*int32, bool) { return &p.Bus, p.Kind.HasBus() }), func(bus *int32, mixed string) {
		n := int64(*bus)
		fm.number(key, &n, sim.Mbit, cmp.Or(mixed, fm.usual(parts, sim.Mbit, func(spec sim.Spec) int64 { return spec.Bus })))
		*bus = narrow(n)
	})
}

// cablesAmong lists those that have both ends selected.
func (fm *form) cablesAmong(parts []sim.Part) (cables []sim.Cable) {
	for _, part := range parts {
		for _, cable := range fm.world().CablesOf(part.ID) {
			if cable.Ends[0] == part.ID && fm.board.Selection.Has(plan.Part(cable.Ends[1])) {
				cables = append(cables, cable)
			}
		}
	}
	return cables
}

// cableFields edits a cable that is selected alone, or only the figures of those among selected parts.
func (fm *form) cableFields(cables []sim.Cable, alone bool) {
	latest := map[[2]sim.Tile]sim.EditCable{}
	for edit := range pending[sim.EditCable](fm.Scene) {
		latest[[2]sim.Tile{edit.From, edit.To}] = edit
	}
	edits := make([]cableEdit, len(cables))
	for i, cable := range cables {
		from, to := fm.world().Span(cable.Ends)
		edits[i] = cableEdit{cmp.Or(latest[[2]sim.Tile{from, to}], sim.SettingsOf(cable, from, to)), cable.Kind}
	}
	before, length := slices.Clone(edits), fm.Say("editor.by-length")
	lanKey, feederKey := "capacities", "feeder-capacities"
	if alone {
		lanKey, feederKey, length = "capacity", "feeder-capacity", figure(int64(edits[0].From.Distance(edits[0].To)), 1)
		fm.flag("locked", &edits[0].Locked)
		fm.flag("down", &edits[0].Down)
	}
	fm.capacities(edits, sim.LANSystem, lanKey, sim.Mbit)
	fm.capacities(edits, sim.PowerSystem, feederKey, sim.Kilowatt)
	shared(fm, settings(edits, func(e *cableEdit) (*int64, bool) { return &e.Reactance, e.kind.IsFeeder() }), func(reactance *int64, mixed string) {
		fm.number("reactance", reactance, sim.Whole, cmp.Or(mixed, length))
	})
	var batch sim.Batch
	for i, edit := range edits {
		if edit != before[i] {
			batch = append(batch, edit.EditCable)
		}
	}
	fm.submit(batch)
}

type cableEdit struct {
	sim.EditCable
	kind sim.CableKind
}

// capacities is one field for the cables of one system, since each has a unit of its own.
func (fm *form) capacities(edits []cableEdit, system sim.System, key string, unit int64) {
	var usual string
	for _, kind := range sim.CableKindsOf(system) {
		switch {
		case !slices.ContainsFunc(edits, func(edit cableEdit) bool { return edit.kind == kind }):
		case usual == "":
			usual = figure(kind.Spec().Capacity, unit)
		default:
			usual = fm.Say("editor.usual")
		}
	}
	shared(fm, settings(edits, func(e *cableEdit) (*int64, bool) { return &e.Capacity, e.kind.Needs() == system }), func(capacity *int64, mixed string) {
		fm.number(key, capacity, unit, cmp.Or(mixed, usual))
	})
}

func (fm *form) turnButtons() {
	row := fm.Strip(34)
	fm.Space(5)
	for i, turn := range []struct {
		action input.Action
		plan.Turn
	}{{input.Rotate, plan.Rotate}, {input.Mirror, plan.Mirror}} {
		label := fm.Say("editor." + string(turn.action))
		if key := fm.Input.Label(turn.action); key != "" {
			label += " (" + key + ")"
		}
		if fm.Button(string(turn.action), row.Column(i, 2, ui.Gap), ui.Button{Label: label}) {
			fm.submit(fm.board.Turn(fm.world(), turn.Turn))
		}
	}
}
