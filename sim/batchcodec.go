package sim

import (
	"errors"
	"maps"
	"slices"

	"busbar/sim/internal/codec"
)

// batchVersion 2 has room for added fields, and differs from 1 in its prices. See [Dated].
const batchVersion = 2

// Encode writes a batch in binary, whether a player made it or Apply returned it.
func (b Batch) Encode() []byte {
	body := newWriter("")
	codec.List(body, (*[]Move)(&b), func(c *codec.Coder, move *Move) {
		tag := slices.IndexFunc(moveForms[:], func(form moveForm) bool { return form.holds != nil && form.holds(*move) })
		codec.Number(c, &tag)
		moveForms[tag].code(c, move)
	})
	head, version := newWriter(""), batchVersion
	codec.Number(head, &version)
	head.WriteAdditions(body)
	return append(head.Data, body.Data...)
}

// DecodeBatch reads what Encode wrote. It refuses an inverse, so it is safe on a stranger's data.
func DecodeBatch(data []byte) (Batch, error) {
	batch, _, err := decodeBatch(data, moveForms[:firstInverse])
	return batch, err
}

// RestoreBatch is DecodeBatch for a log that is trusted as a snapshot is. It reads
// inverses too, and a batch that release 1.0.0 wrote comes back [Dated].
func RestoreBatch(data []byte) (Batch, error) {
	batch, version, err := decodeBatch(data, moveForms[:])
	if version == 1 {
		batch = append(Batch{Dated{}}, batch...)
	}
	return batch, err
}

func decodeBatch(data []byte, forms []moveForm) (_ Batch, version int, _ error) {
	c := newReader(data)
	if codec.Number(c, &version); version > 1 {
		c.ReadAdditions(tagCount)
	}
	if version > batchVersion || errors.Is(c.Err, codec.ErrNewer) {
		return nil, 0, errors.New("the moves are from a newer Busbar than this one")
	}
	var moves []Move
	codec.List(c, &moves, func(c *codec.Coder, move *Move) {
		var tag int
		if codec.Number(c, &tag); c.Check(tag >= 0 && tag < len(forms) && forms[tag].code != nil) {
			forms[tag].code(c, move)
		}
	})
	if !c.Done() || version < 1 {
		return nil, 0, codec.ErrDamaged
	}
	return moves, version, nil
}

// moveForm is how one type of move is coded.
type moveForm struct {
	holds func(Move) bool
	code  func(*codec.Coder, *Move)
}

func formOf[M Move](fields func(*codec.Coder, *M)) moveForm {
	return moveForm{
		holds: func(move Move) bool {
			_, ok := move.(M)
			return ok
		},
		code: func(c *codec.Coder, move *Move) {
			typed, _ := (*move).(M) // the zero M when reading
			if fields(c, &typed); c.Reading {
				*move = typed
			}
		},
	}
}

// firstInverse leaves room for new moves before it.
const firstInverse = 32

// moveForms is indexed by the tag that stands for a move. Logs hold the tags, so they never change.
var moveForms = [...]moveForm{
	formOf(func(*codec.Coder, *Start) {}),
	formOf(func(c *codec.Coder, m *Place) { codeTile(c, &m.At); codec.Number(c, &m.Kind); codeUses(c, &m.Uses) }),
	formOf(func(c *codec.Coder, m *Remove) { codeTile(c, &m.At) }),
	formOf(func(c *codec.Coder, m *Replace) { codeTile(c, &m.At); codec.Number(c, &m.Kind) }),
	formOf(func(c *codec.Coder, m *Toggle) { codeTile(c, &m.At) }),
	formOf(func(c *codec.Coder, m *Connect) {
		codeSpan(c, &m.From, &m.To)
		codec.Number(c, &m.Kind)
		codec.Added(c, byEndsTag, &m.ByEnds, codeFlag)
	}),
	formOf(func(c *codec.Coder, m *Disconnect) { codeSpan(c, &m.From, &m.To) }),
	formOf(func(c *codec.Coder, m *Recable) { codeSpan(c, &m.From, &m.To); codec.Number(c, &m.Kind) }),
	formOf(func(c *codec.Coder, m *Repair) { codeSpan(c, &m.From, &m.To) }),
	formOf(func(c *codec.Coder, m *Relocate) { codec.List(c, &m.Tiles, codeTile); codeTile(c, &m.By) }),
	formOf(func(c *codec.Coder, m *Choose) { codec.Number(c, &m.Upgrade) }),
	formOf(func(c *codec.Coder, m *Amend) { codeTerms(c, &m.Terms) }),
	formOf(func(c *codec.Coder, m *EditPart) { codeLevelPart(c, &m.Part) }),
	formOf(func(c *codec.Coder, m *EditCable) {
		codeSpan(c, &m.From, &m.To)
		c.Flags(&m.Locked, &m.Down)
		codeCapacity(c, &m.Capacity)
		codec.Added(c, reactanceTag, &m.Reactance, codec.Number)
	}),
	formOf(func(c *codec.Coder, m *Rearrange) { codec.List(c, &m.From, codeTile); codec.List(c, &m.To, codeTile) }),
	formOf(func(c *codec.Coder, m *Rename) { codeTile(c, &m.At); c.Text(&m.Name) }),
	formOf(func(c *codec.Coder, m *Use) { codeTile(c, &m.At); codec.Number(c, &m.Services) }),
	formOf(func(c *codec.Coder, m *Automate) {
		codeTile(c, &m.At)
		codeHours(c, &m.Hours)
		codec.Number(c, &m.Priority)
	}),
	formOf(func(c *codec.Coder, m *Make) { codeTile(c, &m.At); codec.Number(c, &m.Good) }),

	firstInverse: formOf(func(c *codec.Coder, m *putPart) { codePart(c, &m.part); codec.Number(c, &m.tick) }),
	formOf(func(c *codec.Coder, m *dropPart) { codec.Number(c, &m.id) }),
	formOf(func(c *codec.Coder, m *refitPart) { codePart(c, &m.part); codec.Number(c, &m.tick) }),
	formOf(func(c *codec.Coder, m *putCable) { codeCable(c, &m.cable) }),
	formOf(func(c *codec.Coder, m *dropCable) { codeEnds(c, &m.ends) }),
	formOf(func(c *codec.Coder, m *refitCable) {
		codeEnds(c, &m.ends)
		codec.Number(c, &m.kind)
		codec.Numbers(c, &m.paid, &m.wait)
		codeCapacity(c, &m.capacity)
	}),
	formOf(func(c *codec.Coder, m *setFault) {
		codeEnds(c, &m.ends)
		c.Flags(&m.down)
		codec.Numbers(c, &m.loss, &m.wait, &m.fee)
	}),
	formOf(func(c *codec.Coder, m *setPhase) { codec.Number(c, &m.from); codec.Number(c, &m.to) }),
	formOf(func(c *codec.Coder, m *shiftParts) {
		codec.List(c, &m.parts, func(c *codec.Coder, p *placing) { codec.Number(c, &p.id); codeTile(c, &p.at) })
		codeTile(c, &m.by)
		codeByEnds(c, &m.waits)
		codeByEnds(c, &m.extra)
	}),
	formOf(func(c *codec.Coder, m *unchoose) {
		codeTerms(c, &m.terms)
		codec.Numbers(c, &m.tick, &m.run.strain)
		codec.List(c, &m.run.taken, codec.Number)
	}),
	formOf(func(*codec.Coder, *Dated) {}),
	formOf(func(c *codec.Coder, m *asFound) {
		codec.List(c, &m.spans, func(c *codec.Coder, s *span) {
			codeEnds(c, &s.ends)
			codec.Number(c, &s.kind)
			codec.Number(c, &s.length)
			codec.Number(c, &s.paid)
			c.Flags(&s.down)
		})
	}),
	formOf(func(c *codec.Coder, m *setName) { codec.Number(c, &m.id); c.Text(&m.name) }),
	formOf(func(c *codec.Coder, m *putWaiting) { codeWaiting(c, &m.cable); codeTile(c, &m.from) }),
	formOf(func(c *codec.Coder, m *dropWaiting) { codec.Number(c, &m.from); codeTile(c, &m.to) }),
}

func codeSpan(c *codec.Coder, from, to *Tile) {
	codeTile(c, from)
	codeTile(c, to)
}

func codeByEnds(c *codec.Coder, figures *map[Ends]int64) {
	keys := slices.SortedFunc(maps.Keys(*figures), Ends.compare)
	if c.Reading {
		*figures = map[Ends]int64{}
	}
	codec.List(c, &keys, func(c *codec.Coder, ends *Ends) {
		codeEnds(c, ends)
		figure := (*figures)[*ends]
		if codec.Number(c, &figure); c.Reading {
			(*figures)[*ends] = figure
		}
	})
}
