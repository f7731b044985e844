package proof

import (
	"fmt"
	"slices"

	"busbar/internal/work"
	"busbar/sim"
)

// Differ reports whether two solutions are built differently, on the boards that
// their shifts leave. They are if a quarter of the devices, and at least two,
// are served in another way: through other kinds of junction, splits or standby
// cables, in other company, or from other sources or kinds of carrier. Tiles,
// the thickness of cable and the number of poles do not count. An illegal
// solution differs from nothing.
func Differ(level *sim.Level, a, b []string) bool {
	first, errA := replay(level, a, new(work.Meter))
	second, errB := replay(level, b, new(work.Meter))
	return errA == nil && errB == nil && builtDifferently(level, first.World(), second.World())
}

func builtDifferently(level *sim.Level, a, b *sim.World) bool {
	first, second := servicesOn(level, a), servicesOn(level, b)
	changed := 0
	for device, one := range first {
		if other := second[device]; one.way != other.way || !mostlyShared(one.company, other.company) {
			changed++
		}
	}
	return changed > 0 && changed >= min(2, len(first)) && 4*changed >= len(first)
}

// service is how a device gets its traffic and its power.
type service struct {
	way string
	// company is the devices on its junction, itself included.
	company []string
}

func mostlyShared(a, b []string) bool {
	shared := 0
	for _, device := range a {
		if slices.Contains(b, device) {
			shared++
		}
	}
	return 2*shared >= max(len(a), len(b))
}

// nameOf calls the level's own parts by id. The ids of others depend on the order of building.
func nameOf(level *sim.Level, part sim.Part) string {
	switch {
	case slices.ContainsFunc(level.Parts, func(p sim.Part) bool { return p.ID == part.ID }):
		return fmt.Sprint(part.ID)
	case part.Kind.IsDevice():
		return part.At.String()
	}
	return part.Kind.String()
}

func servicesOn(level *sim.Level, world *sim.World) map[string]service {
	services := map[string]service{}
	world.Suppose(sim.Sound, func() {
		company, makeup := map[sim.ID][]string{}, map[sim.ID][]string{}
		var devices []sim.Part
		for _, part := range world.Parts() {
			switch grid, onGrid := world.GridOf(part.ID); {
			case part.Kind.IsDevice():
				parent := world.PartStatus(part.ID).Parent
				devices, company[parent] = append(devices, part), append(company[parent], nameOf(level, part))
			case onGrid && part.Kind.IsSource():
				makeup[grid.ID] = append(makeup[grid.ID], nameOf(level, part))
			case onGrid && part.Kind.IsCarrier() && part.Kind != carrierKinds[0]:
				makeup[grid.ID] = append(makeup[grid.ID], part.Kind.String())
			}
		}
		for _, device := range devices {
			s := service{way: wayOut(level, world, device.ID), company: company[world.PartStatus(device.ID).Parent]}
			if grid, onGrid := world.GridOf(device.ID); onGrid {
				s.way += fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(makeup[grid.ID]))))
			}
			services[nameOf(level, device)] = s
		}
	})
	return services
}

// wayOut describes the junctions between a device and its root.
func wayOut(level *sim.Level, world *sim.World, id sim.ID) (way string) {
	for status := world.PartStatus(id); status.Online && status.Parent != sim.NoID; status = world.PartStatus(status.Parent) {
		part, _ := world.Part(status.Parent)
		standby := slices.ContainsFunc(world.CablesOf(part.ID), func(c sim.Cable) bool {
			cable, _ := world.CableStatus(c.Ends)
			return cable.Standby()
		})
		way += fmt.Sprintln(nameOf(level, part), part.Kind, part.Split, standby)
	}
	return way
}
