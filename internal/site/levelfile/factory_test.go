package levelfile

import (
	"strings"
	"testing"

	"busbar/internal/i18n"
	"busbar/sim"
)

const kilnLevel = `{"format": 1, "size": [9, 9], "systems": ["power"],
	"recipes": [{"machine": "kiln", "inputs": {"sand": 2}, "output": "glass", "minutes": 40, "draw": 250}],
	"orders": [{"good": "glass", "count": 4, "deadline": 3}],
	"parts": [{"id": 0, "kind": "kiln", "at": [1, 1], "hours": ["18:00", "23:00"]}]}`

func TestHoursMayEndAtTwentyFourAndBeTypedWide(t *testing.T) {
	world, err := Parse("level", []byte(strings.Replace(kilnLevel, `"18:00", "23:00"`, `"１８：３０", "24:00"`, 1)), nil)
	if err != nil {
		t.Fatal(err)
	}
	if kiln, _ := world.Part(0); kiln.Hours != (sim.Hours{From: 18*60 + 30}) {
		t.Errorf("its hours are %v", kiln.Hours)
	}
}

func TestASlipInARecipeOrAnOrderIsNamedInBothLanguages(t *testing.T) {
	for _, c := range []struct{ good, slip, english, japanese string }{
		{`"machine": "kiln"`, `"machine": "oven"`, "use one of furnace, press, kiln, assembler", "機械"},
		{`"good": "glass"`, `"good": "glas"`, `did you mean "glass"?`, "品目"},
		{`{"sand": 2}`, `["sand"]`, "a recipe's set of inputs must be an object", "材料"},
		{`"minutes": 40, `, ``, `a recipe has no "minutes"`, "レシピ"},
		{`"count": 4, `, ``, `an order has no "count"`, "注文"},
		{`"deadline": 3`, `"deadline": "14:00"`, "must be a number of hours since the shift started", "シフト開始から"},
		{`"deadline": 3`, `"deadline": 0`, "deadline must come after it opens", "納期"},
	} {
		_, err := Parse("level", []byte(strings.Replace(kilnLevel, c.good, c.slip, 1)), nil)
		if err == nil {
			t.Errorf("%s is taken", c.slip)
		} else if japanese := i18n.In("ja").Trouble(err); !strings.Contains(err.Error(), c.english) || !strings.Contains(japanese, c.japanese) {
			t.Errorf("%s gives %q and %q", c.slip, err, japanese)
		}
	}
}
