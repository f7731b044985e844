package sim

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"busbar/sim/usererr"
)

// LevelError says which entry of a level cannot be built, and why.
type LevelError struct {
	// Key is the level file's key, such as "parts" or "size".
	Key string
	// Index counts from 0 within a list. It is -1 for a key that is not one.
	Index int
	Err   error
}

func (e *LevelError) Error() string { return e.Err.Error() }

// Message implements [usererr.Keyed].
func (e *LevelError) Message() usererr.Message { return usererr.Of(e.Err) }

func (e *LevelError) Unwrap() error { return e.Err }

// bound is a figure and its limits. unit is one of what a file would count it in.
type bound struct {
	key                      string
	value, least, most, unit int64
}

func (b bound) check() error {
	if b.least <= b.value && b.value <= b.most {
		return nil
	}
	show := func(n int64) string { return strconv.FormatFloat(float64(n)/float64(b.unit), 'f', -1, 64) }
	return usererr.Errorf("%s is %.40s, but %w", b.key, show(b.value), usererr.Errorf("must be from %s to %s", show(b.least), show(b.most)))
}

func (t *Terms) check() error {
	if !t.LAN && !t.Power {
		return &LevelError{"systems", -1, errors.New(`systems must hold "lan", "power" or both`)}
	}
	for _, b := range append(t.bounds(), []bound{
		{"size", int64(t.Size.X), 1, MaxSide, 1},
		{"size", int64(t.Size.Y), 1, MaxSide, 1},
		{"start", t.Start, 0, TicksPerDay - 1, 1},
		{"hours", t.Ticks, 0, MaxTicks, TicksPerHour},
		{"demand_scale", t.DemandScale.Or(0), 0, MaxScale, Whole},
		{"broadcast_scale", t.BroadcastScale.Or(0), 0, MaxScale, Whole},
		{"loops", int64(t.Loops), 0, int64(LoopRuleCount) - 1, 1},
		{"overload", int64(t.Overload), 0, int64(OverloadRuleCount) - 1, 1},
		{"grid_rating", t.GridRating, 0, MaxPower, 1},
		{"budget", t.Budget.Or(0), 0, MaxMoney, 1},
		{"par", t.Par.Or(0), 0, MaxMoney, 1},
		{"longest_cable", t.LongestCable.Or(1), 1, 2 * MaxSide, 1},
		{"floor", t.floor(), 0, Whole, Whole / 100},
		{"patience", t.patience(), 1, MaxTicks, TicksPerHour},
	}...) {
		if err := b.check(); err != nil {
			return &LevelError{b.key, -1, err}
		}
	}
	if t.Start%TicksPerMinute != 0 {
		return &LevelError{"start", -1, errors.New("start must be on a whole minute")}
	}
	if err := t.Daylight.check("daylight"); err != nil {
		return &LevelError{"daylight", -1, err}
	}
	if err := checkText("name", t.Name, MaxName); err != nil {
		return &LevelError{"name", -1, err}
	}
	if err := checkText("brief", t.Brief, MaxBrief); err != nil {
		return &LevelError{"brief", -1, err}
	}
	if t.Par.Set && !t.Budget.Set {
		return &LevelError{"par", -1, errors.New("par needs a budget, because nothing has a price without one")}
	}
	return firstError(
		t.checkEndless(),
		t.checkRecipes(),
		t.checkOrders(),
		t.checkMainsRates(),
		checkList("goals", t.Goals, t.checkGoal),
		checkList("challenges", t.Challenges, t.checkGoal),
		checkList("rooms", t.Rooms, func(r Room) error {
			return firstError(checkText("name", r.Name, MaxName), t.checkBox(r.Box))
		}),
		checkList("walls", t.Walls, t.checkBox),
		checkList("keep_clear", t.KeepClear, t.checkBox),
		checkList("events", t.Events, t.checkScheduled),
		checkList("prompts", t.Prompts, t.checkPrompt),
		checkList("hints", t.Hints, func(hint string) error { return checkText("a hint", hint, MaxPrompt) }),
		checkMoves("solution", t.Solution),
		checkMoves("second_solution", t.SecondSolution),
	)
}

func checkMoves(key string, lines []string) error {
	if len(lines) > MaxSolution {
		return &LevelError{key, MaxSolution, usererr.Errorf("a solution may have at most %d lines", MaxSolution)}
	}
	for i, line := range lines {
		err := checkText("it", line, MaxSolutionLine)
		if strings.ContainsAny(line, "\r\n") { // or a fault's line number would not be its place in the list
			err = errors.New("it holds a line break: give each line its own entry")
		}
		if err != nil {
			return &LevelError{key, i, usererr.Errorf("entry %d of %s: %w", i+1, key, err)}
		}
	}
	return nil
}

func checkText(key usererr.Phrase, text string, longest int) error {
	if !utf8.ValidString(text) {
		return usererr.Errorf("%s is not valid UTF-8", key)
	}
	if length := utf8.RuneCountInString(text); length > longest {
		return usererr.Errorf("%s has %d characters, and the limit is %d", key, length, longest)
	}
	return nil
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func checkCount(key string, count, most int) error {
	if count > most {
		return &LevelError{key, most, usererr.Errorf("a level may have at most %d %s", most, key)}
	}
	return nil
}

func checkList[T any](key string, list []T, check func(T) error) error {
	if err := checkCount(key, len(list), MaxAreas); err != nil {
		return err
	}
	for i, item := range list {
		if err := check(item); err != nil {
			return &LevelError{key, i, err}
		}
	}
	return nil
}

func (t *Terms) checkBox(b Box) error {
	if b != BoxOf(b.Min, b.Max) || !t.Bounds().Holds(b.Min) || !t.Bounds().Holds(b.Max) {
		return usererr.Errorf("the area from %v to %v is not within the %d×%d board", b.Min, b.Max, t.Size.X, t.Size.Y)
	}
	return nil
}

// check covers what is wrong with a part wherever it stands.
func (p Part) check() error {
	if p.Kind >= KindCount {
		return usererr.Errorf("there is no kind of part numbered %d", p.Kind)
	}
	for _, option := range []struct {
		key            string
		given, allowed bool
	}{
		{"split", p.Split, p.Kind.Splits()},
		{"open", p.Open, p.Kind.Opens()},
		{"hours", !p.Hours.Always(), p.Kind.KeepsHours()},
		{"priority", p.Priority != 0, p.Kind.Opens()},
		{"demand", p.Demand.Set, p.Kind.IsDevice()},
		{"draw", p.Draw.Set, p.Kind.IsConsumer()},
		{"output", p.Output.Set, p.Kind.Generates()},
		{"ports", p.Ports.Set, p.Kind.HasPorts()},
		{"bus", p.Bus != 0, p.Kind.HasBus()},
		{"uses", p.Uses != 0, p.Kind.IsDevice()},
		{"makes", p.Makes != NoGood, p.Kind.FollowsRecipes()},
		{"charge", p.Charge != 0, p.Kind.Holds() > 0},
	} {
		if option.given && !option.allowed {
			return usererr.Errorf("a %v cannot have %q", p.Kind, option.key)
		}
	}
	return firstError(
		bound{"id", int64(p.ID), 0, MaxID, 1}.check(),
		bound{"demand", p.Demand.Or(0), 0, MaxDemand, Mbit}.check(),
		bound{"draw", p.Draw.Or(0), 0, MaxPower, 1}.check(),
		bound{"output", p.Output.Or(0), 0, MaxPower, 1}.check(),
		bound{"ports", p.Ports.Or(0), 0, MaxPorts, 1}.check(),
		bound{"bus", int64(p.Bus), 0, MaxBus, Mbit}.check(),
		bound{"uses", int64(p.Uses), 0, 1<<ServiceCount - 1, 1}.check(),
		bound{"makes", int64(p.Makes), 0, int64(GoodCount) - 1, 1}.check(),
		checkText("name", p.Name, MaxPartName),
		p.checkAutomation(),
		bound{"charge", p.Charge, 0, p.Kind.Holds(), Megajoule}.check(),
	)
}
