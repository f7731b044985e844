package compat

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// public is what another module can use. The scenes cannot be, since they draw on a type of internal/kit/ui.
var public = []string{"busbar/assets", "busbar/sim", "busbar/sim/holdem", "busbar/sim/mines", "busbar/sim/tourney"}

func TestThePromisedNamesAreThere(t *testing.T) {
	exported := exportedNames(t)
	for _, line := range promisedNames() {
		if !slices.Contains(exported, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
}

func TestEveryNameThatTheManualShowsIsPromised(t *testing.T) {
	qualified, promised := regexp.MustCompile(`\b(sim|mines|holdem|tourney|assets)\.[A-Z]\w*(\.[A-Z]\w*)?`), promisedNames()
	pages := slices.Concat(must(filepath.Glob("../../docs/*.md")), must(filepath.Glob("../../docs/*/*.md")), must(filepath.Glob("../../*.md")))
	for _, page := range pages {
		for _, name := range qualified.FindAllString(string(must(os.ReadFile(page))), -1) {
			if !slices.ContainsFunc(promised, func(line string) bool { return strings.HasPrefix(line, name+" ") }) {
				t.Errorf("%s shows %s, so add it to testdata/names.txt", page, name)
			}
		}
	}
}

func promisedNames() []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/names.txt")))), "\n")
}

func exportedNames(t *testing.T) (names []string) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for _, path := range public {
		pkg, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				names = append(names, describe(object)...)
			}
		}
	}
	return names
}

// describe gives a line for a name, and for each field and method that it has.
func describe(object types.Object) []string {
	name := object.Pkg().Name() + "." + object.Name()
	if constant, ok := object.(*types.Const); ok && !strings.HasSuffix(name, "Count") { // which grows with its list
		return []string{fmt.Sprintf("%s %s = %s", name, spell(object.Type()), constant.Val().ExactString())}
	}
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + spell(object.Type())}
	}
	lines := []string{name + " type"}
	switch shape := object.Type().Underlying().(type) {
	case *types.Struct:
		for field := range shape.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("%s.%s %s", name, field.Name(), spellField(field)))
			}
		}
	case *types.Interface:
	default:
		lines[0] += " " + spell(shape)
	}
	for _, receiver := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
		for method := range types.NewMethodSet(receiver).Methods() {
			line := fmt.Sprintf("%s.%s %s", name, method.Obj().Name(), spell(method.Type()))
			if method.Obj().Exported() && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// spellField leaves out the length of one of sim's arrays, which have an entry for each kind, and so grow.
func spellField(field *types.Var) string {
	if array, ok := field.Type().(*types.Array); ok && field.Pkg().Name() == "sim" {
		return "[...]" + spell(array.Elem())
	}
	return spell(field.Type())
}

// spell leaves out the names of parameters, which may change.
func spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var vars []*types.Var
			for v := range tuple.Variables() {
				vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(vars...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}
