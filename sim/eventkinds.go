package sim

// Happening is a kind of event.
type Happening uint8

// The kinds of event that a level can schedule. Their numbers are saved, so new ones go at the end.
const (
	RushHour Happening = iota
	Storm
	Nightfall
	CableCut
	SourceFails
	Arrival
	PartFails
	// ScheduledCount is the number of kinds that a level can schedule.
	ScheduledCount
)

// The kinds of event that come of play.
const (
	// CableDown is a cable dropping from overload, or being cut.
	CableDown Happening = 64 + iota
	// Overload is a cable beginning to gather loss.
	Overload
	// Brownout is a grid falling short of its demand.
	Brownout
	// FellAsleep is LAN parts losing power.
	FellAsleep
	// LoadShed is breakers opening by their priority, and Reclosed is their closing again.
	LoadShed
	Reclosed
	// TookOver is UPSes beginning to carry the parts beside them, and RanOut is their going flat.
	TookOver
	RanOut
	// HoursEnded and HoursBegan are breakers opening and closing by the clock.
	HoursEnded
	HoursBegan
	// OrderFilled and OrderLate are the two ends that an order can come to.
	OrderFilled
	OrderLate
	// BatchSpoilt is machines losing their batches along with their power.
	BatchSpoilt
)

// eventSpecs has a row for every number, since one that is read from a file may be any.
var eventSpecs = [256]EventSpec{
	RushHour:    {Name: "rush-hour", Effects: ScalesDemand, UsualScale: 1500},
	Storm:       {Name: "broadcast-storm", Effects: ScalesBroadcast, UsualScale: 10 * Whole},
	Nightfall:   {Name: "nightfall", Effects: HidesSun},
	CableCut:    {Name: "cable-cut", Effects: CutsCables},
	SourceFails: {Name: "generator-fails", Effects: StopsSource, Failure: true},
	Arrival:     {Name: "arrival", Effects: BringsPart},
	PartFails:   {Name: "part-fails", Effects: BreaksPart, Failure: true},

	CableDown:  {Name: "cable-down", Failure: true},
	Overload:   {Name: "overload", Failure: true},
	Brownout:   {Name: "brownout", Failure: true},
	FellAsleep: {Name: "asleep", Failure: true},
	LoadShed:   {Name: "shed", Failure: true},
	Reclosed:   {Name: "reclosed"},
	TookOver:   {Name: "took-over"},
	RanOut:     {Name: "ran-out", Failure: true},
	HoursEnded: {Name: "hours-ended"},
	HoursBegan: {Name: "hours-began"},

	OrderFilled: {Name: "order-filled"},
	OrderLate:   {Name: "order-late", Failure: true},
	BatchSpoilt: {Name: "spoilt", Failure: true},
}

// EventSpec declares a kind of event.
type EventSpec struct {
	Name string // in files and reports
	// Effects is what it does when a level schedules it. Its keys in a file, and the systems that it needs, follow from them.
	Effects Effects
	// UsualScale is the scale that the editor starts it with.
	UsualScale int32
	// Failure means that something has gone wrong, which the timeline marks.
	Failure bool
}

// Effects is a set of things that a scheduled event does.
type Effects uint8

// The effects.
const (
	// ScalesDemand and ScalesBroadcast multiply by [Scheduled.Scale].
	ScalesDemand Effects = 1 << iota
	ScalesBroadcast
	HidesSun
	// CutsCables takes down those that cross [Scheduled.Area]. Each is reported as a CableDown.
	CutsCables
	// StopsSource has [Scheduled.Part] give no power.
	StopsSource
	// BringsPart puts a [Scheduled.Kind] on [Scheduled.At].
	BringsPart
	// BreaksPart has [Scheduled.Part] do nothing, whatever its kind.
	BreaksPart

	// Scaling is the effects that need a scale, Failing those that name a part, and Lasting those that are not over in an instant.
	Scaling = ScalesDemand | ScalesBroadcast
	Failing = StopsSource | BreaksPart
	Lasting = Scaling | HidesSun | Failing
)

// Spec returns the kind's declaration.
func (h Happening) Spec() EventSpec { return eventSpecs[h] }

func (h Happening) String() string { return eventSpecs[h].Name }

// Does reports whether the kind has any of some effects.
func (h Happening) Does(effects Effects) bool { return eventSpecs[h].Effects&effects != 0 }

// IsFailure reports whether an event of the kind is something going wrong.
func (h Happening) IsFailure() bool { return eventSpecs[h].Failure }
