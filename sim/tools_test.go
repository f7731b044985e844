package sim

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

func TestStoredToolsOfferALaterKindOnlyIfThereIsNoList(t *testing.T) {
	// Version 1 stored the kinds that were left off, as a bit for each part and one for each cable.
	for stored, listed := range map[string]bool{"\x00\x00": false, "\x02\x00": true, "\x00\x04": true} {
		var tools Tools
		codeTools(newReader([]byte(stored)), &tools)
		for kind := Kind(firstKinds); kind < KindCount; kind++ {
			if tools.HasPart(kind) == listed {
				t.Errorf("%q reads as %+v", stored, tools)
			}
		}
		again := newWriter("")
		if codeTools(again, &tools); tools.Listed != listed || !tools.HasPart(Hub) || !bytes.Equal(again.Data, []byte(stored)) {
			t.Errorf("%q reads as %+v, which is written as %q", stored, tools, again.Data)
		}
	}
}

func TestEveryListOfToolsIsStoredAsItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		tools, read, c := ToolsThat(func(Kind) bool { return random.IntN(12) > 0 }), Tools{}, newWriter("")
		codeTools(c, &tools)
		if codeTools(newReader(c.Data), &read); read != tools {
			t.Fatalf("%+v reads as %+v", tools, read)
		}
	}
}

func TestALevelThatListedEveryToolKeepsTheKeyOfItsSaves(t *testing.T) {
	keyWith := func(tools Tools) string {
		w, err := NewWorld(&Level{Terms: Terms{Size: Tile{4, 4}, LAN: true, Tools: tools}})
		if err != nil {
			t.Fatal(err)
		}
		return w.Key()
	}
	if all := ToolsThat(func(kind Kind) bool { return kind < firstKinds }); keyWith(all) != keyWith(Tools{}) || keyWith(BuildersTools()) == keyWith(Tools{}) {
		t.Error("only a list that leaves out a kind of version 1 may change the key")
	}
}
