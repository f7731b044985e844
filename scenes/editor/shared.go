package editor

import (
	"cmp"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// The fields in this file each edit one setting of many things at once.

// settings points to a setting of each item that can have it.
func settings[I, T any](items []I, of func(*I) (setting *T, has bool)) (all []*T) {
	for i := range items {
		if setting, has := of(&items[i]); has {
			all = append(all, setting)
		}
	}
	return all
}

// shared shows one field for some settings, unless there are none. If they differ it is blank, and mixed is the word for that.
func shared[T comparable](fm *form, all []*T, field func(value *T, mixed string)) {
	if len(all) == 0 {
		return
	}
	value, mixed := *all[0], ""
	if slices.ContainsFunc(all, func(other *T) bool { return *other != value }) {
		value, mixed = *new(T), fm.Say("editor.mixed")
	}
	shown := value
	if field(&value, mixed); value != shown {
		for _, setting := range all {
			*setting = value
		}
	}
}

// override is a figure that stands in for a kind's own.
func (fm *form) override(parts []sim.Part, key string, suits func(sim.Kind) bool, of func(*sim.Part) *sim.Optional, unit int64, usual string) {
	shared(fm, settings(parts, func(p *sim.Part) (*sim.Optional, bool) { return of(p), suits(p.Kind) }), func(value *sim.Optional, mixed string) {
		fm.optional(key, value, unit, cmp.Or(mixed, usual))
	})
}

// usual writes the figure that the kinds of some parts have of their own, if they have just one.
func (fm *form) usual(parts []sim.Part, unit int64, of func(sim.Spec) int64) string {
	var only int64
	for i := range parts {
		own := of(parts[i].Kind.Spec())
		if only = cmp.Or(only, own); own != 0 && own != only {
			return fm.Say("editor.usual")
		}
	}
	return figure(only, unit)
}

// uses is a button for each service, which turns it on or off for all the devices among some parts.
func (fm *form) uses(parts []sim.Part) {
	const columns = 2
	devices := settings(parts, func(p *sim.Part) (*sim.Part, bool) { return p, p.Kind.IsDevice() })
	if len(devices) == 0 {
		return
	}
	fm.Caption(fm.Say("field.uses"))
	var row geom.Rect
	for service := range sim.ServiceCount {
		if service%columns == 0 {
			row = fm.line()
			fm.Space(5)
		}
		button := ui.Button{Label: fm.Say("tool." + service.String()), Icon: look.Plus}
		switch uses := func(device *sim.Part) bool { return device.Needs().Has(service) }; {
		case !slices.ContainsFunc(devices, func(device *sim.Part) bool { return !uses(device) }):
			button.Icon, button.Chosen = look.Tick, true
		case slices.ContainsFunc(devices, uses):
			button.Icon, button.Tip = look.Minus, fm.Say("editor.mixed")
		}
		if fm.Button(fm.id("uses/"+service.String()), row.Column(int(service%columns), columns, 5), button) {
			fm.setUse(devices, service, !button.Chosen)
		}
	}
}

// setUse refuses to leave a device with nothing to use.
func (fm *form) setUse(devices []*sim.Part, service sim.Service, on bool) {
	only := sim.ServicesOf(service)
	if !on && slices.ContainsFunc(devices, func(device *sim.Part) bool { return device.Needs() == only }) {
		fm.refuse(fm.Say("editor.uses-one"))
		return
	}
	for _, device := range devices {
		if device.Uses = device.Needs() &^ only; on {
			device.Uses |= only
		}
		if device.Uses == (sim.Part{Kind: device.Kind}).Needs() { // which a file need not say
			device.Uses = 0
		}
	}
	fm.changed = true
}
