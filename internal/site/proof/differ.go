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
// cables, in other company, from other sources or kinds of carrier, or by feeders
// through other grids. Tiles, hours, the thickness of cable and the number of poles
// do not count. An illegal solution differs from nothing.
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

// namesOf calls the level's own parts by id. The ids of others depend on the order of building, so
// a machine is called by its recipe and a number, any other device by its tile, and the rest by kind.
func namesOf(level *sim.Level, world *sim.World) map[sim.ID]string {
	names, machines := map[sim.ID]string{}, map[sim.Good]int{}
	for _, part := range level.Parts {
		names[part.ID] = fmt.Sprint(part.ID)
	}
	for _, part := range world.Parts() {
		switch recipe := world.MachineStatus(part.ID).Recipe; {
		case names[part.ID] != "":
		case recipe != nil:
			machines[recipe.Output]++
			names[part.ID] = fmt.Sprint(recipe.Output, machines[recipe.Output])
		case part.Kind.IsDevice():
			names[part.ID] = part.At.String()
		default:
			names[part.ID] = part.Kind.String()
		}
	}
	return names
}

func servicesOn(level *sim.Level, world *sim.World) map[string]service {
	services, names := map[string]service{}, namesOf(level, world)
	world.Suppose(sim.Sound, func() {
		company, sources, carriers := map[sim.ID][]string{}, map[sim.ID][]string{}, map[sim.ID][]string{}
		var devices []sim.Part
		for _, part := range world.Parts() {
			switch grid, onGrid := world.GridOf(part.ID); {
			case part.Kind.IsDevice():
				parent := world.PartStatus(part.ID).Parent
				devices, company[parent] = append(devices, part), append(company[parent], names[part.ID])
			case onGrid && part.Kind.IsSource():
				sources[grid.Island] = append(sources[grid.Island], names[part.ID])
			case onGrid && part.Kind.IsCarrier() && part.Kind != carrierKinds[0]:
				carriers[grid.ID] = append(carriers[grid.ID], part.Kind.String())
			}
		}
		feeders := supplyWays(world, names)
		for _, device := range devices {
			s := service{way: wayOut(world, names, device.ID), company: company[world.PartStatus(device.ID).Parent]}
			if grid, onGrid := world.GridOf(device.ID); onGrid {
				makeup := slices.Concat(sources[grid.Island], carriers[grid.ID])
				slices.Sort(makeup)
				s.way += fmt.Sprint(slices.Compact(makeup), feeders[grid.ID])
			}
			services[names[device.ID]] = s
		}
	})
	return services
}

// wayOut describes the junctions between a device and its root.
func wayOut(world *sim.World, names map[sim.ID]string, id sim.ID) (way string) {
	for status := world.PartStatus(id); status.Online && status.Parent != sim.NoID; status = world.PartStatus(status.Parent) {
		part, _ := world.Part(status.Parent)
		standby := slices.ContainsFunc(world.CablesOf(part.ID), func(c sim.Cable) bool {
			cable, _ := world.CableStatus(c.Ends)
			return cable.Standby()
		})
		way += fmt.Sprintln(names[part.ID], part.Kind, part.Split, standby)
	}
	return way
}
