package endless

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"busbar/internal/site/history"
	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Version is the newest format of replay, and the one that is written.
// Version 1 is the same without its tools and [history.RulesLine].
const Version = 2

// Replayable reports whether a history still has every move of its run. One
// that was reopened after a change of rules has only its board.
func Replayable(h *history.History) bool {
	return h.World().Terms().Endless && h.Origin().Tick == 0
}

// Replay writes a run that began from [sim.Endless], finished or not, as a file that [Record.Check] can check.
func Replay(h *history.History) []byte {
	w := h.World()
	head := fmt.Appendf(nil, "busbar-replay %d\nseed %d\ntick %d\nscore %d\nhash %s\ntools %s\n\n",
		Version, w.Terms().Seed, w.Tick(), w.Run().Score, w.Hash(), strings.Join(namesOf(w.Terms().Tools), " "))
	return append(head, history.FormatLog(h.Log())...)
}

// Record is a replay file that has been read: the moves of a run, and what they are said to lead to.
type Record struct {
	Seed, Tick, Score int64
	Hash              string
	// Tools is what the run could build. It began with all that the game then had.
	Tools sim.Tools

	name   string
	script *history.Script
}

// All of headKeys but the last must be given.
var headKeys = []string{"busbar-replay", "seed", "tick", "score", "hash", "tools"}

// Load reads a replay file. The error is a *typed.Error.
func Load(path string) (*Record, error) {
	data, err := typed.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is Load for a file that is already in memory.
func Parse(name string, data []byte) (*Record, error) {
	lines, err := typed.Lines(data)
	if err != nil {
		return nil, &typed.Error{File: name, Err: err}
	}
	r := &Record{name: name, Tools: firstTools}
	var seen []string
	for i, line := range lines {
		content, _, _ := strings.Cut(line, "#")
		words := strings.Fields(strings.ToLower(content))
		if len(words) == 0 {
			continue
		}
		if len(seen) == 0 && words[0] != headKeys[0] {
			break
		}
		if unicode.IsDigit(rune(words[0][0])) || history.IsRulesLine(line) {
			break
		}
		if slices.Contains(seen, words[0]) {
			return nil, &typed.Error{File: name, Line: i + 1, Err: usererr.Errorf("the replay has %q twice", words[0])}
		}
		if err := r.readHead(words); err != nil {
			return nil, &typed.Error{File: name, Line: i + 1, Err: err}
		}
		seen, lines[i] = append(seen, words[0]), "" // the moves keep their line numbers
	}
	if len(seen) == 0 {
		return nil, &typed.Error{File: name, Err: errors.New(`this is not a replay, which starts with "busbar-replay"`)}
	}
	for _, key := range headKeys[:len(headKeys)-1] {
		if !slices.Contains(seen, key) {
			return nil, &typed.Error{File: name, Err: usererr.Errorf("the replay has no %q before its moves", key)}
		}
	}
	if r.script, err = history.ParseLog(name, []byte(strings.Join(lines, "\n"))); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Record) readHead(words []string) error {
	key := words[0]
	if _, err := typed.Choose("key", key, headKeys); err != nil {
		return err
	}
	if key == "tools" {
		var err error
		r.Tools, err = toolsNamed(words[1:])
		return err
	}
	if len(words) != 2 {
		return usererr.Errorf("%s must have one value after it", key)
	}
	if key == "hash" {
		r.Hash = words[1]
		return nil
	}
	n, err := strconv.ParseInt(words[1], 10, 64)
	switch {
	case err != nil:
		return usererr.Errorf("%s is %s, but %w", key, typed.Quote(words[1]), errors.New("must be a whole number"))
	case key == "seed":
		r.Seed = n
	case n < 0:
		return usererr.Errorf("%s is %d, but %w", key, n, errors.New("must be 0 or more"))
	case key == "tick":
		r.Tick = n
	case key == "score":
		r.Score = n
	case n < 1 || n > Version:
		return usererr.Errorf("the replay is in format %d, and this Busbar reads up to %d: update the game", n, Version)
	}
	return nil
}

// Check plays the run again from its seed, and returns the world that it leads
// to. each, if not nil, sees every tick. The error is a *typed.Error.
func (r *Record) Check(each func(*sim.World, []sim.Event)) (*sim.World, error) {
	level := sim.Endless(r.Seed)
	level.Tools = r.Tools
	w, err := sim.NewWorld(level)
	if err != nil {
		return nil, &typed.Error{File: r.name, Err: err}
	}
	err = history.New(w, sim.Player).PlayWhole(r.script, r.Tick, func(events []sim.Event) {
		if each != nil {
			each(w, events)
		}
	})
	switch {
	case err != nil:
		return nil, err
	case w.Tick() != r.Tick:
		err = usererr.Errorf("the replay claims to reach tick %d, but its run stops on tick %d", r.Tick, w.Tick())
	case w.Run().Score != r.Score:
		err = usererr.Errorf("the replay claims a score of %d, but its moves score %d", r.Score, w.Run().Score)
	case w.Hash() != r.Hash:
		err = usererr.Errorf("the replay claims the hash %s, but its moves lead to %s: it was edited, or played under other rules",
			typed.Quote(r.Hash), w.Hash())
	default:
		return w, nil
	}
	return nil, &typed.Error{File: r.name, Err: err}
}
