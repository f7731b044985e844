package levelfile

import (
	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
)

// This file has the keys of what a shift is judged by and what happens in it: goals, prompts and events.

func goalValue(g *sim.Goal) value {
	return oneFigure("a goal", `{"uptime": 95}`, &g.Kind, 0, sim.GoalKindCount, &g.Target)
}

func triggerValue(t *sim.Trigger) value {
	trigger := oneFigure("a trigger", `{"online": 3}`, &t.Kind, sim.NoTrigger+1, sim.TriggerKindCount, &t.Value)
	trigger.blank = isZero(t)
	return trigger
}

// oneFigure is an object whose one key names a kind of figure, from first up to count.
func oneFigure[Kind interface {
	~uint8
	Figure() sim.Figure
}](what, example string, chosen *Kind, first, count Kind, figure *int64) value {
	var fields []field
	keys := 0
	for kind := first; kind < count; kind++ {
		spec := kind.Figure()
		target := number(figure, measure{0, spec.Most, spec.Unit}).then(func() error {
			*chosen = kind
			keys++
			return nil
		})
		target.blank = func() bool { return *chosen != kind }
		fields = append(fields, may(spec.Name, target, spec.About))
	}
	return object(what, inlineObject, fields...).narrowed(schema{"minProperties": 1, "maxProperties": 1}).then(func() error {
		if keys != 1 {
			return usererr.Errorf("%s must have exactly one key, such as %s", usererr.Phrase(what), example)
		}
		keys = 0
		return nil
	})
}

func promptValue(p *sim.Prompt) value {
	at := tileValue(&p.At).then(func() error {
		p.Points = true
		return nil
	})
	at.blank = isZero(&p.Points)
	return object("a prompt", inlineObject,
		may("when", triggerValue(&p.When), "What shows it. If left out, it shows at once."),
		may("until", triggerValue(&p.Until), "What takes it away. If left out, it stays until the next move."),
		may("at", at, "The tile that it points to."),
		may("tool", toolValue(&p.Tool), "The tool whose button it points to."),
		must("text", text(&p.Text, sim.MaxPrompt), "What it says."),
	)
}

// eventValue has the keys of every kind of event. Those in own must be given for
// their kind, even as zero, and so cannot be told from a default by their value.
func eventValue(e *sim.Scheduled) value {
	own := []struct {
		field
		of    sim.Effects
		given bool
	}{
		{field: may("part", number(&e.Part, ids), "For part-fails: the id of any part. For generator-fails: that of a generator, a solar panel or the mains."), of: sim.Failing},
		{field: may("from", tileValue(&e.Area.Min), "For cable-cut: a corner of the area."), of: sim.CutsCables},
		{field: may("to", tileValue(&e.Area.Max), "For cable-cut: the opposite corner."), of: sim.CutsCables},
		{field: may("kind", choice(&e.Kind, "kind", kindNames), "For arrival: what arrives."), of: sim.BringsPart},
		{field: may("at", tileValue(&e.At), "For arrival: its tile."), of: sim.BringsPart},
	}
	fields := []field{
		must("what", choice(&e.What, "event", typed.Names(sim.ScheduledCount)), "The kind of event."),
		must("after", number(&e.Tick, hours), "When it comes, in game hours since the shift started."),
		may("hours", number(&e.Ticks, hours), "How long it lasts. If 0 or left out, for good. Not for cable-cut or arrival."),
		may("scale", optional(&e.Scale, scales), "For rush-hour and broadcast-storm, which need it: multiplies demand or broadcast."),
	}
	var rules []schema
	for i := range own {
		key := &own[i]
		key.value = key.then(func() error {
			key.given = true
			return nil
		})
		key.blank = func() bool { return !e.What.Does(key.of) }
		fields = append(fields, key.field)
		given := schema{"required": []string{key.key}}
		rules = append(rules, schema{
			"if": schema{"properties": schema{"what": schema{"enum": eventsThat(key.of)}}}, "then": given, "else": schema{"not": given},
		})
	}
	fields = append(fields,
		may("demand", optional(&e.Demand, demands), "For the arrival of a device: its Mbit/s."),
		may("uses", usesValue(&e.Uses), "For the arrival of a device: all that it needs a route to."))
	return object("an event", inlineObject, fields...).narrowed(schema{"allOf": rules}).then(func() error {
		for i, key := range own {
			switch wanted := e.What.Does(key.of); {
			case wanted && !key.given:
				return usererr.Errorf("a %v event has no %q", e.What, key.key)
			case key.given && !wanted:
				return usererr.Errorf("a %v event cannot have %q", e.What, key.key)
			}
			own[i].given = false
		}
		e.Area = sim.BoxOf(e.Area.Min, e.Area.Max)
		return nil
	})
}

func eventsThat(effect sim.Effects) (names []string) {
	for what := range sim.ScheduledCount {
		if what.Does(effect) {
			names = append(names, what.String())
		}
	}
	return names
}
