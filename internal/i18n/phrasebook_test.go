package i18n

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
)

// formatsIn lists the literal messages that a package makes errors of.
func formatsIn(folder string) (formats []string) {
	for _, path := range must(filepath.Glob("../../" + folder + "/*.go")) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(node ast.Node) bool {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				return true
			}
			if at, makesError := map[string]int{"&{errors New}": 0, "&{fmt Errorf}": 0, "refuse": 1}[fmt.Sprint(call.Fun)]; makesError {
				if literal, ok := call.Args[at].(*ast.BasicLit); ok {
					formats = append(formats, must(strconv.Unquote(literal.Value)))
				}
			}
			return true
		})
	}
	return formats
}

func TestEveryErrorThatPlayersMeetIsTranslated(t *testing.T) {
	// These are never shown, or only as a part of a message that another test makes whole.
	parts := []string{"past the limit", "the rest need not be read", "one key or value is %w of %d MB", "the list of %s is %w of %d"}
	twoWords, checked := regexp.MustCompile(`[a-z]{2,} [a-z]{2,}`), 0
	quoted := regexp.MustCompile(`"[^"]*"`)
	for _, folder := range []string{
		"sim", "internal/typed", "internal/site/levelfile", "internal/site/history", "internal/site/share", "internal/profile",
		"internal/site/endless", "internal/cardroom/tourneyfile", "internal/site/sitegen", "scenes/board/picture",
	} {
		for _, format := range formatsIn(folder) {
			checked++
			for _, l := range Languages[1:] {
				said := In(l.Tag).Trouble(errors.New(verb.ReplaceAllString(format, "7")))
				if twoWords.MatchString(quoted.ReplaceAllString(said, "")) && !slices.Contains(parts, format) {
					t.Errorf("%s: %q is %q in %s", folder, format, said, l.Tag)
				}
			}
		}
	}
	if checked < 150 {
		t.Errorf("only %d messages were found", checked)
	}
}

func TestEveryTranslationTakesAllItsPieces(t *testing.T) {
	for _, l := range Languages[1:] {
		c := In(l.Tag).catalogue
		patterns := slices.Concat(c.errors().patterns, c.help().patterns)
		for _, book := range c.levels() {
			patterns = append(patterns, book.patterns...)
		}
		for _, p := range patterns {
			var pieces []any
			for i := range p.NumSubexp() {
				pieces = append(pieces, fmt.Sprint("<", i, ">"))
			}
			said := fmt.Sprintf(p.translation, pieces...)
			if strings.Contains(said, "%!") || strings.Count(said, "<") != len(pieces) {
				t.Errorf("%q gives %q", p.english, said)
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
