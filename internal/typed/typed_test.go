package typed

import (
	"fmt"
	"strings"
	"testing"
)

func TestChooseFindsAWordOrSuggestsANearOne(t *testing.T) {
	for word, want := range map[string]string{
		"\tSwitch\t": "1 <nil>",
		"swich":      `0 unknown kind "swich": did you mean "switch"?`,
		"SWTICH":     `0 unknown kind "SWTICH": did you mean "switch"?`,
		"pcs":        `0 unknown kind "pcs": did you mean "pc"?`,
		"pcie-bus":   `0 unknown kind "pcie-bus": use one of pc, switch`,
		"":           `0 unknown kind "": use one of pc, switch`,
	} {
		if got := fmt.Sprint(Choose("kind", word, []string{"pc", "switch"})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestQuoteIsShortAndSafeInATerminal(t *testing.T) {
	for text, want := range map[string]string{
		"a\x1b[2J\n":            `"a\x1b[2J\n"`,
		strings.Repeat("é", 40): `"` + strings.Repeat("é", 40) + `"`,
		strings.Repeat("é", 41): `"` + strings.Repeat("é", 40) + `…"`,
	} {
		if got := Quote(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLinesEndInAnyStyle(t *testing.T) {
	lines, err := Lines([]byte("\ufeffa\r\nb\rc\n\nd"))
	if got := fmt.Sprintf("%q %v", lines, err); got != `["a" "b" "c" "" "d"] <nil>` {
		t.Errorf("got %s", got)
	}
}
