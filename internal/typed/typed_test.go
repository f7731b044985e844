package typed

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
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

func TestAFileIsReadFromAPathOrAFolderUpToTheLimit(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("small", []byte("abc"), 0o600), os.WriteFile("huge", nil, 0o600), os.Truncate("huge", MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	for _, read := range []func(string) ([]byte, error){ReadFile, func(name string) ([]byte, error) { return ReadFrom(os.DirFS("."), name) }} {
		if data, err := read("small"); string(data) != "abc" || err != nil {
			t.Errorf("got %q and the error %v", data, err)
		}
		for name, cause := range map[string]error{"huge": ErrTooLarge, "gone": fs.ErrNotExist} {
			if _, err := read(name); !errors.Is(err, cause) || strings.Count(err.Error(), name) != 1 {
				t.Errorf("%s gave the error %v", name, err)
			}
		}
	}
}

func TestLinesAreRefusedOnlyPastTheirLimits(t *testing.T) {
	longest := strings.Repeat("x", maxLineBytes)
	for _, c := range []struct{ text, want string }{
		{strings.Repeat("\r\n", maxLines), "<nil>"},
		{strings.Repeat("\r", maxLines) + "x", "the file is past the limit of 5000000 lines"},
		{longest + "\n" + longest, "<nil>"},
		{"a\r\nb\r" + longest + "x\n", "line 3 is longer than the limit of 4 MB"},
	} {
		_, _, err := EachLine([]byte(c.text), func(int) {})
		if got := fmt.Sprint(err); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestLinesEndInAnyStyle(t *testing.T) {
	lines, err := Lines([]byte("\ufeffa\r\nb\rc\n\nd"))
	if got := fmt.Sprintf("%q %v", lines, err); got != `["a" "b" "c" "" "d"] <nil>` {
		t.Errorf("got %s", got)
	}
}
