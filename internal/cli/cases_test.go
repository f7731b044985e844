package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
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
	if len(wants) < 78 {
		t.Fatalf("found only %d cases", len(wants))
	}
	for _, path := range wants {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			moves, _ := filepath.Glob(filepath.Join(dir, "moves.txt"))
			got, want := runCase(t, filepath.Join(dir, "level.json"), path, moves)
			compareRows(t, "parts", got.Parts, want.Parts)
			compareRows(t, "cables", got.Cables, want.Cables)
			compareRows(t, "grids", got.Grids, want.Grids)
		})
	}
}

// The test grids are not ours to publish, so they are read from beside the checkout.
func TestRealGridsGiveTheFlowsOfAPowerFlowTool(t *testing.T) {
	wants, _ := filepath.Glob("../../../shared/real/*.want.json")
	if len(wants) == 0 {
		t.Skip("there are no real grids to read")
	}
	for _, path := range wants {
		got, want := runCase(t, strings.TrimSuffix(path, ".want.json")+".json", path, nil)
		compareRows(t, path, got.Cables, want.Cables)
	}
}

// runCase runs a level, with a moves file if there is one, for as many ticks as the wanted report has.
func runCase(t *testing.T, level, wanted string, moves []string) (got, want looseReport) {
	t.Helper()
	data, err := os.ReadFile(wanted)
	if err = errors.Join(err, json.Unmarshal(data, &want)); err != nil {
		t.Fatal(err)
	}
	args := []string{"run", level, "--ticks", fmt.Sprint(want.Tick), "--json"}
	if moves != nil {
		args = append(args, "--moves", moves[0])
	}
	stdout, stderr, _ := busbar(args...)
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err, stderr)
	}
	if got.Tick != want.Tick {
		t.Errorf("tick = %d, want %d", got.Tick, want.Tick)
	}
	return got, want
}

// agrees allows for the rounding of flows, and of what follows from them.
func agrees(got, want row, key string) bool {
	allowed := map[string]float64{"flow": 0.011, "satisfaction": 0.0011}
	if want["flow"] != "" {
		allowed["stress"] = 0.0011
	}
	a, errA := strconv.ParseFloat(got[key], 64)
	b, errB := strconv.ParseFloat(want[key], 64)
	return got[key] == want[key] || errA == nil && errB == nil && math.Abs(a-b) <= allowed[key]
}

func compareRows(t *testing.T, list string, got, want []row) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d %s, want %d", len(got), list, len(want))
	}
	for i := range want {
		for key, value := range want[i] {
			if !agrees(got[i], want[i], key) {
				t.Errorf("%s[%d].%s = %q, want %q", list, i, key, got[i][key], value)
			}
		}
	}
}
