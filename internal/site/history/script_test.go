package history

import (
	"errors"
	"reflect"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/internal/typed"
	"busbar/sim"
)

func survivesWriting(t *testing.T, log []Entry) {
	t.Helper()
	script, err := ParseScript("moves", FormatScript(log))
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(script.Entries, log) {
		t.Fatalf("read %+v, want %+v", script.Entries, log)
	}
}

func TestAScriptSurvivesWriteThenRead(t *testing.T) {
	simtest.Seeds(t, 20, func(t *testing.T, g simtest.Gen) {
		w := simtest.World(t, g.Level())
		log := []Entry{{Batch: start}, {Action: Undo}, {Action: Redo}}
		for tick := range int64(30) {
			log = append(log, Entry{Tick: tick / 2, Batch: g.Batch(w)})
		}
		survivesWriting(t, log)
	})
}

func TestScriptsAsPeopleTypeThem(t *testing.T) {
	const want = "0 place switch 8,9\n60 connect 2,9 8,9 thin\n"
	for _, text := range []string{
		"0 place switch 8,9\n60 connect 2,9 8,9",
		"\ufeff0 place switch 8,9\r\n60 connect 2,9 8,9\r\n",
		"0 place switch 8,9\r60 connect 2,9 8,9\r",
		"# план\n\n  0\tPlace  SWITCH 8, 9 # here; remove 8,9\n \t\n060 connect 2 ,9 8,9 Thin;\n",
		"0\u00a0place switch 8,\u00a09\n60 connect 2,9 8,9\n",
	} {
		script, err := ParseScript("moves", []byte(text))
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := string(FormatScript(script.Entries)); got != want {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestAnEmptyScriptMakesNoMoves(t *testing.T) {
	if script, err := ParseScript("moves", []byte("# none yet\n")); err != nil || len(script.Entries) > 0 {
		t.Errorf("got %+v and the error %v", script, err)
	}
}

func FuzzParseScript(f *testing.F) {
	f.Add([]byte("0 place switch 8,9; place hub 2,9\n0 connect 2,9 8,9 thick # up\n1 toggle 8,9\n2 undo\n2 redo\n"))
	f.Add([]byte("0 place hub 1,1\n0 start\n3 move 1,1 by 2,-1\n4 replace switch 3,0\n5 remove 3,0\n6 repair 1,1 2,2\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		script, err := ParseScript("moves", data)
		if err == nil {
			survivesWriting(t, script.Entries)
			err = emptySite(t, sim.Player).Play(script, 10, nil)
		}
		if placed, ok := errors.AsType[*typed.Error](err); err != nil && (!ok || placed.Line < 1) {
			t.Fatalf("the error has no line: %v", err)
		}
	})
}
