package tourney

import (
	"encoding/hex"
	"errors"
	"reflect"
	"slices"
	"testing"

	"busbar/sim/holdem"
	"busbar/sim/internal/codec"
)

func TestAJournalKeepsItsFormat(t *testing.T) {
	commands := []Command{
		{Kind: Register, At: 5, Account: "a", Name: "é", Bot: true},
		{Kind: Act, At: Hour, Player: 9000, Hand: 70_000, Turn: 21, Action: holdem.Action{Kind: holdem.Raise, To: 300}},
		{Kind: Reenter, At: Hour, Player: 1},
		{Kind: Tick, At: Hour},
	}
	journal := AppendCommands(nil, commands...)
	equal(t, "the journal", hex.EncodeToString(journal), "020305016102c3a901"+"020580dddb01a846f0a2041504ac02"+"020b80dddb0101"+"020180dddb01")
	if got, err := ReadCommands(journal); err != nil || !slices.Equal(got, commands) {
		t.Errorf("got %+v, %v", got, err)
	}
	for damaged, want := range map[string]error{string(journal[:12]): ErrDamaged, "\x01\x00\x00": ErrDamaged, "\x03\x01\x00": ErrVersion} {
		_, err := ReadCommands([]byte(damaged))
		equal(t, "the error", err, want)
	}
}

func TestAShortRaiseIsTakenOnlyFromAJournalOfVersion1(t *testing.T) {
	g := arranged(t, [][]holdem.Chips{{1000, 15}})
	tb := g.tables[0]
	g.resume(tb)
	if tb.deal.toAct().stack == 15 {
		g.play(tb, calling)
	}
	journal := AppendCommands(nil, g.turnAt(tb).Act(g.now, holdem.Action{Kind: holdem.Raise, To: 15}))
	commands, _ := ReadCommands(journal)
	g.refused(commands[0], IllegalAction)

	journal[0] = 1
	commands, _ = ReadCommands(journal)
	equal(t, "the journal, written again", string(AppendCommands(nil, commands...)), string(journal))
	g.must(commands[0])
	_, err := Restore(g.Snapshot(), seeded(1))
	equal(t, "the error in restoring", err, nil)
}

func TestADamagedSnapshotIsRefused(t *testing.T) {
	snapshot := started(t, 12).Snapshot()
	for i := range snapshot {
		flipped := slices.Clone(snapshot)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{snapshot[:i], flipped} {
			if _, err := Restore(damaged, seeded(1)); !errors.Is(err, ErrDamaged) && (i > 0 || !errors.Is(err, ErrVersion)) {
				t.Fatalf("damage at byte %d gives %v", i, err)
			}
		}
	}
}

// fillIn sets every number, flag and text in a struct to something other than zero.
func fillIn(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(3)
	case v.CanUint():
		v.SetUint(1)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("x")
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fillIn(v.Index(0))
	default:
		for _, field := range v.Fields() {
			fillIn(field)
		}
	}
}

func TestASnapshotHoldsEveryTermAndTotal(t *testing.T) {
	var config, again Config
	fillIn(reflect.ValueOf(&config).Elem())
	c := new(codec.Coder)
	config.code(c)
	if again.code(&codec.Coder{Data: c.Data, Reading: true}); !reflect.DeepEqual(again, config) {
		t.Errorf("got %+v, want %+v", again, config)
	}
	g := registered(t, 0)
	fillIn(reflect.ValueOf(&g.stats).Elem())
	restored, err := Restore(g.Snapshot(), nil)
	equal(t, "the error", err, nil)
	equal(t, "the totals", restored.Stats(), g.Stats())
}
