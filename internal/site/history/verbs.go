package history

import (
	"fmt"
	"strconv"
	"strings"

	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

type verb struct {
	example string // its first word is the verb
	parse   func(*arguments) sim.Move
}

var verbs = []verb{
	{"place switch 8,9", func(a *arguments) sim.Move {
		move := sim.Place{Kind: a.kind(), At: a.tile()}
		if move.Kind.IsDevice() && a.comesTo("uses") {
			a.next("")
			a.example = "place pc 8,9 uses wan server"
			move.Uses = a.uses()
		}
		return move
	}},
	{"replace switch 8,9", func(a *arguments) sim.Move { return sim.Replace{Kind: a.kind(), At: a.tile()} }},
	{"remove 8,9", func(a *arguments) sim.Move { return sim.Remove{At: a.tile()} }},
	{"toggle 8,9", func(a *arguments) sim.Move { return sim.Toggle{At: a.tile()} }},
	{"connect 2,9 8,9 thick", func(a *arguments) sim.Move {
		move := sim.Connect{From: a.tile(), To: a.tile()}
		if move.ByEnds = a.rest == ""; !move.ByEnds {
			move.Kind = a.cableKind()
		}
		return move
	}},
	{"recable 2,9 8,9 thick", func(a *arguments) sim.Move {
		return sim.Recable{From: a.tile(), To: a.tile(), Kind: a.cableKind()}
	}},
	{"disconnect 2,9 8,9", func(a *arguments) sim.Move { return sim.Disconnect{From: a.tile(), To: a.tile()} }},
	{"repair 2,9 8,9", func(a *arguments) sim.Move { return sim.Repair{From: a.tile(), To: a.tile()} }},
	{"move 8,9 14,4 by 2,-1", func(a *arguments) sim.Move {
		move := sim.Relocate{Tiles: []sim.Tile{a.tile()}}
		for a.err == nil && a.rest != "" && !a.comesTo("by") {
			a.meter.Spend(1)
			move.Tiles = append(move.Tiles, a.tile())
		}
		a.next(`"by"`)
		move.By = a.tile()
		return move
	}},
	{`name 8,9 "Front desk"`, func(a *arguments) sim.Move { return sim.Rename{At: a.tile(), Name: a.name()} }},
	{"use 8,9 wan server", func(a *arguments) sim.Move { return sim.Use{At: a.tile(), Services: a.uses()} }},
	{"automate 8,9 09:00 16:00", parseAutomate},
	{"make 8,9 gear", func(a *arguments) sim.Move { return sim.Make{At: a.tile(), Good: a.good()} }},
	{"choose grant", func(a *arguments) sim.Move { return sim.Choose{Upgrade: a.upgrade()} }},
	{"start", func(*arguments) sim.Move { return sim.Start{} }},
}

var verbNames = func() (names []string) {
	for _, v := range verbs {
		names = append(names, strings.Fields(v.example)[0])
	}
	return append(names, actionWords[Undo:]...)
}()

func parseMove(clause string, meter *work.Meter) (sim.Move, error) {
	word, rest := cutWord(clause)
	index, err := typed.Choose("verb", word, verbNames)
	if err != nil {
		return nil, err
	}
	if index >= len(verbs) {
		return nil, usererr.Errorf("%s must stand alone after its tick", verbNames[index])
	}
	args := arguments{rest: rest, example: verbs[index].example, meter: meter}
	move := verbs[index].parse(&args)
	if args.rest != "" {
		args.fail(usererr.Errorf("%s is one word too many: write it as %q", typed.Quote(args.next("")), args.example))
	}
	return move, args.err
}

func appendMove(out []byte, move sim.Move, meter *work.Meter) []byte {
	meter.Spend(1)
	switch m := move.(type) {
	case sim.Place:
		if out = fmt.Append(out, "place ", m.Kind, " ", m.At); m.Uses != 0 {
			out = append(out, " uses"...)
		}
		return appendServices(out, m.Uses)
	case sim.Use:
		return appendServices(fmt.Append(out, "use ", m.At), m.Services)
	case sim.Automate:
		return appendAutomate(out, m)
	case sim.Make:
		return fmt.Append(out, "make ", m.At, " ", m.Good)
	case sim.Rename:
		return strconv.AppendQuoteToGraphic(fmt.Append(out, "name ", m.At, " "), m.Name)
	case sim.Replace:
		return fmt.Append(out, "replace ", m.Kind, " ", m.At)
	case sim.Remove:
		return fmt.Append(out, "remove ", m.At)
	case sim.Toggle:
		return fmt.Append(out, "toggle ", m.At)
	case sim.Connect:
		if out = fmt.Append(out, "connect ", m.From, " ", m.To); m.ByEnds {
			return out
		}
		return fmt.Append(out, " ", m.Kind)
	case sim.Recable:
		return fmt.Append(out, "recable ", m.From, " ", m.To, " ", m.Kind)
	case sim.Disconnect:
		return fmt.Append(out, "disconnect ", m.From, " ", m.To)
	case sim.Repair:
		return fmt.Append(out, "repair ", m.From, " ", m.To)
	case sim.Relocate:
		out = append(out, "move "...)
		for _, tile := range m.Tiles {
			meter.Spend(1)
			out = fmt.Append(out, tile, " ")
		}
		return fmt.Append(out, "by ", m.By)
	case sim.Choose:
		return fmt.Append(out, "choose ", m.Upgrade)
	case sim.Start:
		return append(out, "start"...)
	default:
		panic(fmt.Sprintf("history: a player cannot make the move %T", move))
	}
}

func appendServices(out []byte, services sim.Services) []byte {
	for service := range services.All() {
		out = fmt.Append(out, " ", service)
	}
	return out
}

// arguments hands out the words after a verb, and keeps the first error.
type arguments struct {
	rest    string
	example string
	meter   *work.Meter
	err     error
}

func (a *arguments) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *arguments) next(wanted usererr.Phrase) string {
	if a.rest == "" {
		a.fail(usererr.Errorf("%s is missing: write it as %q", wanted, a.example))
		return ""
	}
	word, rest := cutWord(a.rest)
	a.rest = rest
	return word
}

func (a *arguments) comesTo(word string) bool {
	next, _ := cutWord(a.rest)
	return strings.EqualFold(next, word)
}

func (a *arguments) tile() sim.Tile {
	word := a.next("a tile")
	left, right, _ := strings.Cut(word, ",")
	x, errX := strconv.ParseInt(left, 10, 16)
	y, errY := strconv.ParseInt(right, 10, 16)
	if errX != nil || errY != nil {
		a.fail(usererr.Errorf("%s is not a tile of a board: write it as %q", typed.Quote(word), a.example))
	}
	return sim.Tile{X: int32(x), Y: int32(y)}
}

var kindNames, cableNames = typed.Names(sim.KindCount), typed.Names(sim.CableKindCount)

func (a *arguments) kind() sim.Kind {
	index, err := typed.Choose("kind", a.next("the kind of part"), kindNames)
	a.fail(err)
	return sim.Kind(index)
}

func (a *arguments) cableKind() sim.CableKind {
	index, err := typed.Choose("kind of cable", a.next("the kind of cable"), cableNames)
	a.fail(err)
	return sim.CableKind(index)
}

var goodNames = typed.Names(sim.GoodCount)[sim.NoGood+1:]

func (a *arguments) good() sim.Good {
	index, err := typed.Choose("good", a.next("the good"), goodNames)
	a.fail(err)
	return sim.NoGood + 1 + sim.Good(index)
}

var serviceNames = typed.Names(sim.ServiceCount)

// uses takes all that is left.
func (a *arguments) uses() (uses sim.Services) {
	for a.err == nil && (uses == 0 || a.rest != "") {
		index, err := typed.Choose("service", a.next("what it uses"), serviceNames)
		if a.fail(err); uses.Has(sim.Service(index)) {
			a.fail(usererr.Errorf("uses has %q twice", serviceNames[index]))
		}
		uses |= sim.ServicesOf(sim.Service(index))
	}
	return uses
}

// name takes all that is left.
func (a *arguments) name() string {
	name, err := strconv.Unquote(a.rest)
	if err != nil || a.rest[0] != '"' {
		a.fail(usererr.Errorf("a name stands in double quotes, as in %s", a.example))
	}
	a.rest = ""
	return name
}

var upgradeNames = typed.Names(sim.UpgradeCount)

func (a *arguments) upgrade() sim.Upgrade {
	index, err := typed.Choose("upgrade", a.next("the upgrade"), upgradeNames)
	a.fail(err)
	return sim.Upgrade(index)
}
