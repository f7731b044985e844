package sim

import (
	"errors"
	"maps"
	"slices"
)

const batchVersion = 1

// Encode writes a batch in binary, whether a player made it or Apply returned it.
func (b Batch) Encode() []byte {
	c, version := codec{}, batchVersion
	number(&c, &version)
	list(&c, (*[]Move)(&b), func(c *codec, move *Move) {
		tag := slices.IndexFunc(moveForms[:], func(form moveForm) bool { return form.holds != nil && form.holds(*move) })
		number(c, &tag)
		moveForms[tag].code(c, move)
	})
	return c.data
}

// DecodeBatch reads what Encode wrote. It refuses an inverse, so it is safe on a stranger's data.
func DecodeBatch(data []byte) (Batch, error) { return decodeBatch(data, moveForms[:firstInverse]) }

// RestoreBatch is DecodeBatch for a log that is trusted as a snapshot is. It reads inverses too.
func RestoreBatch(data []byte) (Batch, error) { return decodeBatch(data, moveForms[:]) }

func decodeBatch(data []byte, forms []moveForm) (Batch, error) {
	c := codec{data: data, reading: true}
	var version int
	if number(&c, &version); version > batchVersion {
		return nil, errors.New("the moves are from a newer Busbar than this one")
	}
	var moves []Move
	list(&c, &moves, func(c *codec, move *Move) {
		var tag int
		if number(c, &tag); tag < 0 || tag >= len(forms) || forms[tag].code == nil {
			c.fail()
			return
		}
		forms[tag].code(c, move)
	})
	if c.err != nil || len(c.data) > 0 || version < 1 {
		return nil, errDamaged
	}
	return moves, nil
}

// moveForm is how one type of move is coded.
type moveForm struct {
	holds func(Move) bool
	code  func(*codec, *Move)
}

func formOf[M Move](fields func(*codec, *M)) moveForm {
	return moveForm{
		holds: func(move Move) bool {
			_, ok := move.(M)
			return ok
		},
		code: func(c *codec, move *Move) {
			typed, _ := (*move).(M) // the zero M when reading
			if fields(c, &typed); c.reading {
				*move = typed
			}
		},
	}
}

// firstInverse leaves room for new moves before it.
const firstInverse = 32

// moveForms is indexed by the tag that stands for a move. Logs hold the tags, so they never change.
var moveForms = [...]moveForm{
	formOf(func(*codec, *Start) {}),
	formOf(func(c *codec, m *Place) { c.tile(&m.At); number(c, &m.Kind) }),
	formOf(func(c *codec, m *Remove) { c.tile(&m.At) }),
	formOf(func(c *codec, m *Replace) { c.tile(&m.At); number(c, &m.Kind) }),
	formOf(func(c *codec, m *Toggle) { c.tile(&m.At) }),
	formOf(func(c *codec, m *Connect) { c.span(&m.From, &m.To); number(c, &m.Kind) }),
	formOf(func(c *codec, m *Disconnect) { c.span(&m.From, &m.To) }),
	formOf(func(c *codec, m *Recable) { c.span(&m.From, &m.To); number(c, &m.Kind) }),
	formOf(func(c *codec, m *Repair) { c.span(&m.From, &m.To) }),
	formOf(func(c *codec, m *Relocate) { list(c, &m.Tiles, (*codec).tile); c.tile(&m.By) }),
	formOf(func(c *codec, m *Choose) { number(c, &m.Upgrade) }),
	formOf(func(c *codec, m *Amend) { c.terms(&m.Terms) }),
	formOf(func(c *codec, m *EditPart) { c.levelPart(&m.Part) }),
	formOf(func(c *codec, m *EditCable) { c.span(&m.From, &m.To); c.flags(&m.Locked, &m.Down) }),
	formOf(func(c *codec, m *Rearrange) { list(c, &m.From, (*codec).tile); list(c, &m.To, (*codec).tile) }),

	firstInverse: formOf(func(c *codec, m *putPart) { c.part(&m.part); number(c, &m.tick) }),
	formOf(func(c *codec, m *dropPart) { number(c, &m.id) }),
	formOf(func(c *codec, m *refitPart) { c.part(&m.part); number(c, &m.tick) }),
	formOf(func(c *codec, m *putCable) { c.cable(&m.cable) }),
	formOf(func(c *codec, m *dropCable) { c.ends(&m.ends) }),
	formOf(func(c *codec, m *refitCable) { c.ends(&m.ends); number(c, &m.kind); c.numbers(&m.paid, &m.wait) }),
	formOf(func(c *codec, m *setFault) { c.ends(&m.ends); c.flags(&m.down); c.numbers(&m.loss, &m.wait, &m.fee) }),
	formOf(func(c *codec, m *setPhase) { number(c, &m.from); number(c, &m.to) }),
	formOf(func(c *codec, m *shiftParts) {
		list(c, &m.parts, func(c *codec, p *placing) { number(c, &p.id); c.tile(&p.at) })
		c.tile(&m.by)
		c.byEnds(&m.waits)
		c.byEnds(&m.extra)
	}),
	formOf(func(c *codec, m *unchoose) {
		c.terms(&m.terms)
		c.numbers(&m.tick, &m.run.strain)
		list(c, &m.run.taken, number)
	}),
}

func (c *codec) span(from, to *Tile) {
	c.tile(from)
	c.tile(to)
}

func (c *codec) byEnds(figures *map[Ends]int64) {
	keys := slices.SortedFunc(maps.Keys(*figures), Ends.compare)
	if c.reading {
		*figures = map[Ends]int64{}
	}
	list(c, &keys, func(c *codec, ends *Ends) {
		c.ends(ends)
		figure := (*figures)[*ends]
		if number(c, &figure); c.reading {
			(*figures)[*ends] = figure
		}
	})
}
