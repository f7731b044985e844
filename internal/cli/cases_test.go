package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// busbar runs a command line that must not open a window.
func busbar(args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = Main(args, &out, &errs, func(Opening) error { return errors.New("a window was opened") })
	return out.String(), errs.String(), status
}

// row is a part, cable or grid, with each value in JSON's shortest form.
type row map[string]string

func (r *row) UnmarshalJSON(data []byte) error {
	var values map[string]any
	err := json.Unmarshal(data, &values)
	*r = row{}
	for key, value := range values {
		if value != nil {
			(*r)[key] = fmt.Sprint(value)
		} else {
			(*r)[key] = ""
		}
	}
	return err
}

type looseReport struct {
	Tick                 int64
	Parts, Cables, Grids []row
}

func TestEveryCaseGivesItsReport(t *testing.T) {
	wants, _ := filepath.Glob("testdata/cases/*/want.json")
	if len(wants) < 62 {
		t.Fatalf("found only %d cases", len(wants))
	}
	for _, path := range wants {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			var want, got looseReport
			data, err := os.ReadFile(path)
			if err = errors.Join(err, json.Unmarshal(data, &want)); err != nil {
				t.Fatal(err)
			}
			args := []string{"run", filepath.Join(dir, "level.json"), "--ticks", fmt.Sprint(want.Tick), "--json"}
			if moves, _ := filepath.Glob(filepath.Join(dir, "moves.txt")); moves != nil {
				args = append(args, "--moves", moves[0])
			}
			stdout, stderr, _ := busbar(args...)
			if err := json.Unmarshal([]byte(stdout), &got); err != nil {
				t.Fatal(err, stderr)
			}
			if got.Tick != want.Tick {
				t.Errorf("tick = %d, want %d", got.Tick, want.Tick)
			}
			compareRows(t, "parts", got.Parts, want.Parts)
			compareRows(t, "cables", got.Cables, want.Cables)
			compareRows(t, "grids", got.Grids, want.Grids)
		})
	}
}

func compareRows(t *testing.T, list string, got, want []row) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d %s, want %d", len(got), list, len(want))
	}
	for i := range want {
		for key, value := range want[i] {
			if got[i][key] != value {
				t.Errorf("%s[%d].%s = %q, want %q", list, i, key, got[i][key], value)
			}
		}
	}
}
