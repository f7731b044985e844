package history

import (
	"errors"
	"reflect"
	"testing"

	"busbar/internal/site/bound"
	"busbar/internal/site/simtest"
	"busbar/internal/typed"
	"busbar/internal/work"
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
	const want = "0 place switch 8,9\n60 connect 2,9 8,9\n"
	for _, text := range []string{
		"0 place switch 8,9\n60 connect 2,9 8,9",
		"\ufeff0 place switch 8,9\r\n60 connect 2,9 8,9\r\n",
		"0 place switch 8,9\r60 connect 2,9 8,9\r",
		"# план\n\n  0\tPlace  SWITCH 8, 9 # here; remove 8,9\n \t\n060 connect 2 ,9 8,9;\n",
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

func TestANameMayHoldTheSignsOfACommentAndOfABatch(t *testing.T) {
	script, err := ParseScript("moves", []byte(`0 place PC 1,2 Uses Server wan; name 1, 2  "Room #2; \"北\"" # an "odd; comment`))
	at := sim.Tile{X: 1, Y: 2}
	want := sim.Batch{sim.Place{Kind: sim.PC, At: at, Uses: sim.ServicesOf(sim.Outside, sim.Files)}, sim.Rename{At: at, Name: `Room #2; "北"`}}
	if err != nil || !reflect.DeepEqual(script.Entries, []Entry{{Batch: want}}) {
		t.Fatalf("read %+v: %v", script, err)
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
	f.Add([]byte("0 move 0,0 0,2 by 1 , 1;;\r9223372036854775807 undo"))
	f.Add([]byte("\xff\xfe0\x00 \x00u\x00n\x00d\x00o\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var script *Script
		var err error
		simtest.Reads(t, len(data), 3, func(meter *work.Meter) { script, err = ParseScriptMetered("moves", data, meter) })
		if err == nil {
			survivesWriting(t, script.Entries)
			star := simtest.Star()
			star.Ticks = 0
			h := New(simtest.World(t, star), sim.Player)
			simtest.Capped(t, 5000, func(meter *work.Meter) {
				h.World().SetMeter(meter)
				err = h.Play(script, 100, nil)
			})
		}
		if placed, ok := errors.AsType[*typed.Error](err); err != nil && (!ok || placed.Line < 1 && !errors.Is(err, bound.ErrPast)) {
			t.Fatalf("the error has no line: %v", err)
		}
	})
}
