package levelfile

import (
	"bytes"
	"encoding/json"
	"errors"
	flags "flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"busbar/internal/site/simtest"
	"busbar/sim"
)

const schemaPath = "../../../docs/level.schema.json"

var update = flags.Bool("update", false, "write "+schemaPath+" afresh")

func levelSchema() schema {
	return levelValue(&sim.Level{}).narrowed(schema{
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "Busbar level",
		"description": "The game also checks how keys bear on one another, such as two parts on one tile.",
	}).schema()
}

func TestThePublishedSchemaIsTheReaders(t *testing.T) {
	want, err := json.MarshalIndent(levelSchema(), "", "  ")
	if want = append(want, '\n'); err == nil && *update {
		err = os.WriteFile(schemaPath, want, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(schemaPath); !bytes.Equal(got, want) {
		t.Error("the schema is out of date: run go test ./internal/site/levelfile -run Published -update")
	}
}

func TestEveryKeyOfTheSchemaHasOneLineAboutIt(t *testing.T) {
	var check func(path string, s schema)
	check = func(path string, s schema) {
		if items, ok := s["items"].(schema); ok {
			check(path, items)
		}
		properties, _ := s["properties"].(schema)
		for key, value := range properties {
			property, _ := value.(schema)
			if about, _ := property["description"].(string); about == "" || len(about) > 110 || strings.Contains(about, "\n") {
				t.Errorf("%s.%s is described as %q", path, key, about)
			}
			check(path+"."+key, property)
		}
	}
	check("level", levelSchema())
}

func published(t *testing.T) *jsonschema.Schema {
	t.Helper()
	compiled, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

func decode(t *testing.T, text []byte) any {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestTheSchemaAcceptsEveryGoodLevel(t *testing.T) {
	levels := map[string][]byte{"named": []byte(`{"$schema": "level.schema.json",` + clean[1:])}
	for _, pattern := range []string{"../../../assets/levels/*.json", "../../cli/testdata/cases/*/level.json"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			levels[path], _ = os.ReadFile(path)
		}
	}
	validator := published(t)
	for name, text := range levels {
		if err := validator.Validate(decode(t, text)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	simtest.Seeds(t, 100, func(t *testing.T, g simtest.Gen) {
		if err := validator.Validate(decode(t, Format(g.Level()))); err != nil {
			t.Error(err)
		}
	})
}

func TestTheSchemaKnowsTheLimitsThatTheRulesCheck(t *testing.T) {
	validator := published(t)
	long := func(limit int) string { return `"` + strings.Repeat("é", limit+1) + `"` }
	for _, keys := range []string{
		`"systems": []`,
		`"systems": ["lan"], "name": ` + long(sim.MaxName),
		`"systems": ["lan"], "brief": ` + long(sim.MaxBrief),
		`"systems": ["lan"], "hints": [` + long(sim.MaxPrompt) + `]`,
		`"systems": ["lan"], "prompts": [{"text": ` + long(sim.MaxPrompt) + `}]`,
		`"systems": ["lan"], "solution": [` + long(sim.MaxSolutionLine) + `]`,
		`"systems": ["lan"], "solution": ["0 start\n1 undo"]`,
		`"systems": ["lan"], "hints": [""` + strings.Repeat(`, ""`, sim.MaxAreas) + `]`,
	} {
		text := []byte(`{"format": 1, "size": [4, 4], ` + keys + `}`)
		if _, err := Parse("level.json", text, nil); err == nil || validator.Validate(decode(t, text)) == nil {
			t.Errorf("%.60s: the schema and the reader should both refuse it, and the reader says %v", keys, err)
		}
	}
}

// probes lie on each side of the limits, and are of every type.
const probes = `[-1, 0, 0.5, 1, 2.0, 5, 6, 60, 61, 64, 65, 100, 101, 1000, 1001, 4095, 4096, 4097, 8192, 8193, 8760, 8761, 10000, 10001,
	100000, 100001, 1e6, 1000001, 1e9, 1000000001, 2147483647, 2147483648, 1e19,
	"hub", "thick", "nightfall", "arrival", "23:59", "24:00", "5:30", true, [], [1], [1, 1], [1, 1, 1], {}, {"online": 1, "drops": 1}]`

// vary changes each value under node in many ways, one at a time, and calls try
// after each change. It passes over the paths that are in seen.
func vary(path string, node any, others []any, seen map[string]bool, try func(path string)) {
	each := func(path string, child any, set func(any)) {
		if !seen[path] {
			seen[path] = true
			for _, other := range others {
				set(other)
				try(path)
			}
			set(child)
		}
		vary(path, child, others, seen, try)
	}
	switch node := node.(type) {
	case []any:
		for i, child := range node {
			each(path+"[]", child, func(v any) { node[i] = v })
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			child := node[key]
			if !seen[path+"."+key] {
				delete(node, key)
				try(path + " without " + key)
				node[key], node["unknown"] = child, child
				try(path + " with an unknown key")
				delete(node, "unknown")
			}
			each(path+"."+key, child, func(v any) { node[key] = v })
		}
	}
}

// The schema cannot know what the rules refuse, so only the reader's own verdict must match it.
func TestTheSchemaAndTheReaderAgreeOnEveryValue(t *testing.T) {
	validator, seen := published(t), map[string]bool{}
	others, _ := decode(t, []byte(probes)).([]any)
	for seed := range uint64(200) {
		level := simtest.New(seed).Level()
		level.Parts, level.Cables = level.Parts[:min(len(level.Parts), 3)], level.Cables[:min(len(level.Cables), 1)]
		document := decode(t, Format(level))
		vary("level", document, others, seen, func(path string) {
			text, _ := json.Marshal(document)
			_, err := Parse("level.json", text, nil)
			_, byTheRules := errors.AsType[*sim.LevelError](err)
			if invalid := validator.Validate(document); invalid != nil && err == nil || invalid == nil && err != nil && !byTheRules {
				t.Fatalf("%s: the reader says %v, and the schema %v\nin %s", path, err, invalid, text)
			}
		})
	}
	if len(seen) < 130 {
		t.Errorf("only %d places were varied", len(seen))
	}
}
