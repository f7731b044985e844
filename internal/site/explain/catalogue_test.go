package explain

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"busbar/internal/i18n"
	"busbar/internal/site/history"
	"busbar/sim"
)

// A missing string panics, so these tests only have to ask for each one.

func wantFilled(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text == "" || strings.Contains(text, "<no value>") {
			t.Errorf("a string reads %q", text)
		}
	}
}

// inspectSource visits the syntax of the files that match a pattern, tests aside.
func inspectSource(t *testing.T, pattern string, visit func(ast.Node)) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if !strings.HasSuffix(path, "_test.go") {
				visit(node)
			}
			return true
		})
	}
}

func literal(node ast.Node) string {
	if basic, ok := node.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}

func TestEveryRefusalHasWords(t *testing.T) {
	var reasons int
	inspectSource(t, "../../../sim/*.go", func(node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if name, ok := spec.Type.(*ast.Ident); ok && name.Name == "Reason" {
				reasons++
				wantFilled(t, Refusal(words, &sim.Refusal{Reason: sim.Reason(literal(spec.Values[0]))}))
			}
		}
	})
	if reasons == 0 {
		t.Error("no reasons were found")
	}
	wantFilled(t, Refusal(words, history.ErrNothingToUndo), Refusal(words, history.ErrNothingToRedo))
}

func TestEveryKeyInTheSourceExists(t *testing.T) {
	wholeKey := regexp.MustCompile(`^[a-z]+\.[a-z-]*[a-z]$`)
	var keys []string
	inspectSource(t, "*.go", func(node ast.Node) {
		if wholeKey.MatchString(literal(node)) {
			keys = append(keys, literal(node))
		}
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 || literal(call.Args[0]) == "" {
			return
		}
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "add" {
			keys = append(keys, "cause."+literal(call.Args[0]))
		} else if function, ok := call.Fun.(*ast.Ident); ok && function.Name == "repairing" {
			keys = append(keys, repairing(literal(call.Args[0]), sim.Batch{sim.Repair{}}))
		}
	})
	if len(keys) < 50 {
		t.Errorf("only %d keys were found", len(keys))
	}
	for _, key := range keys {
		words.Say(key)
	}
}

func TestEveryKindHasWords(t *testing.T) {
	s := newSketch(true, true)
	s.put("Shop", sim.PC, 0, 0)
	world := s.site(t).World
	for kind := range sim.KindCount {
		wantFilled(t, PartName(words, world, sim.Part{Kind: kind}))
		wantFilled(t, Deeds(words, sim.Batch{sim.Place{Kind: kind}, sim.Replace{Kind: kind}})...)
		if kind.IsDevice() {
			wantFilled(t, words.Count("count."+kind.String(), 1))
		}
	}
	for kind := range sim.CableKindCount {
		wantFilled(t, Deeds(words, sim.Batch{sim.Recable{Kind: kind}})...)
	}
	for _, kind := range junctionKinds {
		wantFilled(t, words.Say("fix.add-"+kind.String()), words.Say("fix.relay-"+kind.String()))
	}
	for kind := range sim.GoalKindCount {
		wantFilled(t, Goal(words, sim.Goal{Kind: kind}), Goal(words, sim.Goal{Kind: kind, Target: 995}))
	}
	for condition := range sim.Fine {
		wantFilled(t, ConditionName(words, condition), ConditionName(words, condition+1))
		words.Say("cause." + conditionKeys[condition])
	}
	for _, trouble := range Troubles() {
		wantFilled(t, Problem{Trouble: trouble}.Text(words), words.Say("advice."+string(trouble)))
	}
	for _, problem := range []Problem{{Trouble: CablesDown, feeders: true}, {Trouble: Overloads, feeders: true}} {
		wantFilled(t, problem.Text(words), words.Say("advice."+problem.Key()))
	}
	for _, notice := range Notices() {
		wantFilled(t, Problem{Trouble: notice}.Text(words))
	}
	for _, kind := range sim.KindsThat(sim.Kind.IsHost) {
		wantFilled(t, words.Say("fix.add-"+kind.String()))
	}
	for what := range sim.Happening(255) {
		if what.String() == "" || what == sim.CableCut { // which is reported as a CableDown
			continue
		}
		for _, event := range []sim.Event{{}, {Part: sim.NoID}, {Count: 2}, {Storm: true}, {Cut: what == sim.CableDown}} {
			event.What = what
			wantFilled(t, Event(words, world, event))
		}
	}
}

func TestAGoalOfOneIsInTheSingular(t *testing.T) {
	for target, want := range map[int64]string{1: "Let at most 1 cable drop", 2: "Let at most 2 cables drop"} {
		if got := Goal(i18n.English(), sim.Goal{Kind: sim.Drops, Target: target}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
