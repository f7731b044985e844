// Package levelfile reads and writes levels as JSON.
//
// The format is described once, in fields.go, and reading, writing and the JSON
// Schema all follow that description.
package levelfile

import (
	"cmp"
	"errors"

	"busbar/internal/site/bound"
	"busbar/internal/site/share"
	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Version is the newest format, and the one that is written.
const Version = 1

// Load reads a level file and starts it, within [bound.Building]. The meter may be nil. The error is a *typed.Error.
func Load(path string, meter *work.Meter) (*sim.World, error) {
	data, err := typed.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data, meter)
}

// Parse is Load for a file that is already in memory.
func Parse(name string, data []byte, meter *work.Meter) (*sim.World, error) {
	return read(name, data, cmp.Or(meter, new(work.Meter)), bound.Build)
}

// ParseDraft is Parse for a level that the player has made and stored, which opens however much work it takes.
// It is given its name, which may have been changed since it was written.
func ParseDraft(name string, data []byte, meter *work.Meter) (*sim.World, error) {
	return read(name, data, meter, func(level *sim.Level, meter *work.Meter) (*sim.World, error) {
		level.Name = name
		return bound.BuildAny(level, meter)
	})
}

func read(name string, data []byte, meter *work.Meter, build func(*sim.Level, *work.Meter) (*sim.World, error)) (*sim.World, error) {
	text, err := typed.UTF8(data)
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	var level sim.Level
	r := newReader(text, meter)
	if err := r.document(levelValue(&level)); err != nil {
		if len(r.keys) == 0 && share.Holds(string(text[:min(len(text), 1024)])) {
			return nil, &typed.Error{File: name, Err: errors.New(`this is a share code, not a level file: paste it into "Open a link" in the game`)}
		}
		// A newer format explains whatever else looks wrong, wherever its number stands.
		if _, reached := r.keys["format"]; !reached && !errors.Is(err, errPastLimit) {
			if format := statedFormat(text, meter); format > Version {
				return nil, &typed.Error{File: name, Err: newerFormat(format)}
			}
		}
		return nil, &typed.Error{File: name, Line: r.line(r.fault), Err: err}
	}
	meter.Reach(0, 0)
	world, err := build(&level, meter)
	if bad, ok := errors.AsType[*sim.LevelError](err); ok {
		return nil, &typed.Error{File: name, Line: r.line(r.offsetOf(bad.Key, bad.Index)), Err: err}
	}
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	return world, nil
}

func newerFormat(format float64) error {
	return usererr.Errorf("the level is in format %v, and this Busbar reads up to %d: update the game", format, Version)
}

// Format writes a level with one part or cable to a line, so that levels diff well.
func Format(level *sim.Level) []byte { return FormatMetered(level, new(work.Meter)) }

// FormatMetered is Format as part of a job.
func FormatMetered(level *sim.Level, meter *work.Meter) []byte {
	w := newWriter(level, meter)
	levelValue(level).write(w)
	return append(w.text, '\n')
}
