package explain

import (
	"slices"

	"busbar/internal/site/plan"
	"busbar/sim"
)

// The notices, most pressing first. They are about parts that act by themselves, and a site that has only these is in service.
const (
	Carrying  Trouble = "carrying"
	Shedding  Trouble = "shedding"
	OffHours  Trouble = "off-hours"
	Uncharged Trouble = "uncharged"
	NoWards   Trouble = "no-wards"
	PassedBy  Trouble = "passed-by"
)

// Notices lists them all, most pressing first.
func Notices() []Trouble {
	return []Trouble{Carrying, Shedding, OffHours, Uncharged, NoWards, PassedBy}
}

// Automatics is what a site's automatic parts are doing.
type Automatics struct {
	Notices []Problem
	// Timetable is the different hours that parts keep, from the earliest, and at most eight of them.
	Timetable []sim.Hours
}

// AutomaticsOf looks at every part. It tries opening each automatic breaker of a Small site, up to twenty.
func AutomaticsOf(world *sim.World) (a Automatics) {
	const mostHours, mostTried = 8, 20
	if world.CountThat(func(kind sim.Kind) bool { return kind.KeepsHours() || kind.BacksUp() }) == 0 {
		return a
	}
	found := map[Trouble][]plan.Target{}
	var breakers []sim.Part
	for part := range world.Conditions() {
		if notice := noticeOf(world, part); notice != "" {
			found[notice] = append(found[notice], plan.Part(part.ID))
		}
		if !part.Hours.Always() && len(a.Timetable) < mostHours && !slices.Contains(a.Timetable, part.Hours) {
			a.Timetable = append(a.Timetable, part.Hours)
		}
		if part.Kind.Opens() && (part.Priority != 0 || !part.Hours.Always()) && len(breakers) < mostTried && Small(world) {
			breakers = append(breakers, part)
		}
	}
	for _, breaker := range breakers {
		if Bypassed(world, breaker) {
			found[PassedBy] = append(found[PassedBy], plan.Part(breaker.ID))
		}
	}
	slices.SortFunc(a.Timetable, func(a, b sim.Hours) int { return int(a.From - b.From) })
	for _, notice := range Notices() {
		if places := found[notice]; places != nil {
			a.Notices = append(a.Notices, Problem{Trouble: notice, Places: places})
		}
	}
	return a
}

func noticeOf(world *sim.World, part sim.Part) Trouble {
	switch OpeningOf(world, part) {
	case OpenToShed:
		return Shedding
	case OpenByTime:
		return OffHours
	default:
	}
	if !part.Kind.BacksUp() {
		return ""
	}
	backup, _ := world.BackupOf(part.ID)
	_, charges := world.GridOf(part.ID)
	switch {
	case backup.Giving > 0 && !part.Flat():
		return Carrying
	case !charges && world.PartStatus(part.ID).Condition == sim.Fine: // an empty one is a problem already
		return Uncharged
	case len(backup.Wards()) == 0:
		return NoWards
	default:
		return ""
	}
}
