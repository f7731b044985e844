package sim

import "slices"

// Move is one change to a world. The exported moves are what a player does.
// The inverses that Apply returns are opaque, so they cannot be forged.
type Move interface {
	apply(t *transaction) error
}

// Batch is the moves of one gesture, applied whole or refused whole.
type Batch []Move

// Rights is what the maker of a move may do.
type Rights uint8

const (
	// Player is bound by the level's locks, prices and limits.
	Player Rights = iota
	// Editor builds for free, ignores locks, and may change the terms.
	Editor
)

// transaction is a batch in progress.
type transaction struct {
	*World
	rights   Rights
	before   standing
	inverses Batch // in the order of the moves that they undo
	cost     int64
	dated    bool // see Dated
	cabling  cabling
}

// Dated opens a batch that release 1.0.0 recorded, so that a stored log still leads to its board.
// What the batch moves or brings back costs what was first paid for it, a move by nothing is
// rebuilt, a new part takes the next id whatever names it, and a refund lowers [Ledger.MostSpent].
// Neither a moves file nor [DecodeBatch] can give one.
type Dated struct{}

func (Dated) apply(t *transaction) error {
	t.dated = true
	return nil
}

// Apply makes a batch of moves and returns the batch that undoes it. On an
// error, which is a *Refusal if the rules forbid a move, nothing has changed.
//
// In planning, or without prices and delays, a batch and its inverse cancel
// exactly, apart from the next id. During a shift the inverse pays the shift's
// prices and takes its time.
func (w *World) Apply(batch Batch, rights Rights) (inverse Batch, err error) {
	w.midway++
	t, err := w.begin(batch, rights)
	if w.midway--; err != nil {
		return nil, err
	}
	w.revision++
	slices.Reverse(t.inverses)
	if t.watchesCables() {
		return append(t.inverses, asFound{t.cabling.found}), nil
	}
	return t.inverses, nil
}

// Preview makes a batch, lets look query the result, and rolls it back exactly.
// It returns what the batch would cost, which is negative for a refund. look may
// be nil, and must not apply moves or run ticks.
func (w *World) Preview(batch Batch, rights Rights, look func()) (cost int64, err error) {
	// What is cached by revision is true of the real board only.
	defer func(cached weaknesses) { w.weaknesses = cached }(w.weaknesses)
	w.weaknesses = weaknesses{}
	w.midway++
	t, err := w.begin(batch, rights)
	if err == nil {
		if look != nil {
			look()
		}
		t.rollBack()
	}
	w.midway--
	return t.cost, err
}

func (w *World) begin(batch Batch, rights Rights) (*transaction, error) {
	t := &transaction{World: w, rights: rights, before: w.standing}
	if w.phase.Over() && rights == Player {
		return t, refuse(WrongPhase, "the shift is over")
	}
	if err := t.all(batch...); err != nil {
		t.rollBack()
		return t, err
	}
	t.cost = w.ledger.Spent - t.before.ledger.Spent
	if err := t.checkStockAndFunds(); err != nil {
		t.rollBack()
		return t, err
	}
	if t.buysAnew() {
		w.ledger.recouped = max(w.ledger.recouped-t.cost, 0)
	}
	return t, nil
}

func (t *transaction) rollBack() {
	back := transaction{World: t.World, rights: Editor}
	for _, move := range slices.Backward(t.inverses) {
		if err := move.apply(&back); err != nil {
			panic("sim: a move's own inverse was refused: " + err.Error())
		}
	}
	t.standing = t.before
}

func (t *transaction) undoBy(move Move) { t.inverses = append(t.inverses, move) }

// all applies moves in turn, and stops at the first that is refused.
func (t *transaction) all(moves ...Move) error {
	for _, move := range moves {
		if err := move.apply(t); err != nil {
			return err
		}
	}
	return nil
}
