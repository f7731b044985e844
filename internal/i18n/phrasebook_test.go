package i18n

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/sim/usererr"
)

// playersFolders are the packages whose errors players read.
var playersFolders = []string{
	".", "sim", "sim/mines", "internal/typed", "internal/site/levelfile", "internal/site/history", "internal/site/share", "internal/profile",
	"internal/site/endless", "internal/cardroom/tourneyfile", "internal/site/sitegen", "scenes/board/picture", "internal/cli",
}

// keysIn lists the keys of a package's errors, and fails on one that is made without a key.
func keysIn(t *testing.T, folder string) (keys []string) {
	for _, path := range must(filepath.Glob("../../" + folder + "/*.go")) {
		if strings.HasSuffix(path, "_test.go") || strings.HasPrefix(filepath.Base(path), "load") { // the load commands are in English
			continue
		}
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(node ast.Node) bool {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				return true
			}
			name := fmt.Sprint(call.Fun)
			if name == "&{fmt Errorf}" {
				t.Errorf("%s uses fmt.Errorf, which has no key: use usererr.Errorf", path)
			}
			for _, arg := range call.Args {
				if literal, ok := arg.(*ast.BasicLit); ok && literal.Kind == token.STRING && slices.Contains([]string{"&{errors New}", "&{usererr Errorf}", "refuse"}, name) {
					keys = append(keys, must(strconv.Unquote(literal.Value)))
					break
				}
			}
			return true
		})
	}
	return keys
}

func TestEveryErrorThatPlayersMeetIsTranslated(t *testing.T) {
	checked := 0
	for _, folder := range playersFolders {
		for _, key := range keysIn(t, folder) {
			checked++
			for _, l := range Languages[1:] {
				if In(l.Tag).catalogue.errors()[key] == "" {
					t.Errorf("%s: %q has no translation in %s", folder, key, l.Tag)
				}
			}
		}
	}
	if checked < 150 {
		t.Errorf("only %d messages were found", checked)
	}
}

func TestEveryTranslationTakesAllItsArguments(t *testing.T) {
	verb := regexp.MustCompile(`%[.0-9]*[a-z]`)
	for _, l := range Languages[1:] {
		c := In(l.Tag).catalogue
		for _, book := range append(slices.Collect(maps.Values(c.levels())), c.errors(), c.help()) {
			for key := range book {
				m := usererr.Message{Key: key}
				for i := range verb.FindAllString(key, -1) {
					m.Args = append(m.Args, usererr.Message{Text: fmt.Sprint("‹", i, "›")})
				}
				if said := book.say(m); strings.Contains(said, "%!") || strings.Count(said, "‹") != len(m.Args) {
					t.Errorf("%q gives %q", key, said)
				}
			}
		}
	}
}

func TestTroubleTranslatesAWholeChainOfCauses(t *testing.T) {
	level := func(name, text string) error {
		_, err := levelfile.Parse(name, []byte(text), nil)
		return err
	}
	_, moves := history.ParseScript("moves.txt", []byte("0 start\n0 place"))
	const head = `{"format": 1, "systems": ["lan"], "size": [9, 9], `
	for want, err := range map[string]error{
		`C:\Photo at home.json の1行目：ファイルが空です`:                       level(`C:\Photo at home.json`, ""),
		"共有ステージ の1行目：正しいJSONではありません：最後の項目の後のカンマを消してください":            level("the shared level", `{"format": 1,}`),
		`a の1行目：budget が文字列 "a list: x" になっていますが、数値にしてください`:         level("a", head+`"budget": "a list: x"}`),
		`a の1行目："budgit" というキーはありません。"budget" の間違いではありませんか？`:        level("a", head+`"budgit": 1}`),
		"a の1行目：設備0：20,1は9×9の盤面の外です":                                level("a", head+`"parts": [{"id": 0, "kind": "pc", "at": [20, 1]}]}`),
		"a の1行目：キーか値が上限の1 MBを超えています":                                level("a", head+`"name": "`+strings.Repeat("x", 2<<20)+`"}`),
		`moves.txt の2行目：設備の種類がありません。"place switch 8,9" のように書いてください`: moves,
		"コードが途中で切れています。BsBr から EnD0 まで、すべてコピーしてください":                share.ErrCut,
		"something new": errors.New("something new"),
	} {
		if got := In("ja").Trouble(err); got != want {
			t.Errorf("%q became %q, want %q", err, got, want)
		}
		if got := English().Trouble(err); got != err.Error() {
			t.Errorf("in English, %q became %q", err, got)
		}
	}
}
