package profile

import (
	"testing"

	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/sim/mines"
)

func TestASaveIsInflatedNoFurtherThanTheLargestBoard(t *testing.T) {
	p := Open(store.Memory{})
	board := MinesBoard{Sides: []int{4, 4}, Mines: 2}
	write(&p.shelf, minesGamePrefix+"vast", minesGameData{MinesGame{Board: board}, pack(make([]byte, 10*mines.LongestSave))})
	var meter work.Meter
	_, _, ok := p.OpenMines("vast", &meter)
	if notices := p.Notices(); ok || len(notices) != 1 || notices[0].Trouble != SetAside || meter.Spent() > mines.LongestSave/32 {
		t.Errorf("it opened: %t, after an effort of %d, with the notices %v", ok, meter.Spent(), notices)
	}
}
