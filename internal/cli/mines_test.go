package cli

import (
	"strings"
	"testing"

	"busbar/internal/store"
)

func TestMinesRefusesWhatItCannotPlay(t *testing.T) {
	t.Setenv(store.HomeVariable, t.TempDir())
	for args, want := range map[string]string{
		"9 9 -m 10":              "mines needs a terminal",
		"--guard 9 9 -m 10":      "mines needs a terminal",
		"--preset Expert":        "mines needs a terminal",
		"9 9 -m 81":              "one cell must be safe, so the most mines that fit is 80",
		"--preset line -m 24":    "one cell must be safe, so the most mines that fit is 23",
		"99999999999999999999 2": "the board is larger than the limit",
		"2 2 2 2 2 2 2 2 2":      "a board has at most 8 dimensions",
		"nine":                   `a side is a whole number of cells, not "nine"`,
		"--preset expret":        `unknown preset "expret": did you mean "expert"`,
		"--preset expert 9 9":    "--preset brings its own board",
		"--code 12345":           "this is not a board's code",
		"--code 12345 --auto":    "--code cannot be used with --auto",
		"--resume":               "there is no game in hand",
		"--resume 9 9":           "--resume brings its own board",
		"--guard --resume":       "--guard cannot be used with --resume",
		"--guard 9 9 --seed 1":   "--guard cannot be used with --seed",
		"--guard --code 12345":   "--guard cannot be used with --code",
		"--guard":                "the first move would clear this board",
		"--guard 9 9 -m 0":       "the first move would clear this board",
		"--guard 9 9 -m 80":      "the first move would clear this board",
	} {
		fails(t, want, strings.Fields("mines "+args)...)
	}
}
