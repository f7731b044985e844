package profile

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"

	"busbar/internal/work"
	"busbar/sim/mines"
)

// unpackMines inflates no more than the largest board takes, and so a few bytes cannot ask for more work than that.
func unpackMines(cells packed, meter *work.Meter) (*mines.Game, error) {
	const piece, effort = 32 << 10, 512
	var save bytes.Buffer
	for inflater := flate.NewReader(bytes.NewReader(cells)); ; meter.Spend(effort) {
		if save.Available() < 2*piece {
			unpaused(save.Len(), meter, func() { save.Grow(3*save.Len() + 2*piece) })
		}
		if _, err := io.CopyN(&save, inflater, piece); errors.Is(err, io.EOF) {
			break
		} else if err != nil || save.Len() > mines.LongestSave {
			return nil, errDamaged
		}
	}
	game, err := mines.RestoreMetered(save.Bytes(), meter)
	if refusal, ok := errors.AsType[*mines.Refusal](err); ok && refusal.Fault == mines.TooNew {
		return nil, errNewer
	}
	return game, err
}

// readMinesGame opens the record of a game in hand. One that does not open becomes a Notice.
func (p *Profile) readMinesGame(id string, meter *work.Meter) (data minesGameData, ok bool) {
	text, found := p.text(minesGamePrefix + id)
	if !found {
		return data, false
	}
	unpaused(len(text), meter, func() {
		r, err := unseal(text)
		if err == nil {
			data, err = openMinesGame(r)
		}
		ok = err == nil
	})
	if ok {
		p.noteSound(minesGamePrefix+id, text, data.sum)
	} else { // the shelf knows what to do with damage
		data, ok = read(&p.shelf, minesGamePrefix+id, openMinesGame)
	}
	data.ID = id
	return data, ok
}
