package i18n

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"busbar/assets"
	"busbar/internal/paint"
)

func stringsOf(t *testing.T, tag string) map[string]*i18n.Message {
	t.Helper()
	byKey := map[string]*i18n.Message{}
	for _, message := range readStrings(assets.Strings, tag) {
		if byKey[message.ID] != nil {
			t.Errorf("%s has %s twice", tag, message.ID)
		}
		byKey[message.ID] = message
	}
	return byKey
}

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

func placeholdersOf(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEachLanguageHasTheKeysAndPlaceholdersOfEnglish(t *testing.T) {
	source := stringsOf(t, english)
	for _, l := range Languages[1:] {
		own := stringsOf(t, l.Tag)
		for key, message := range source {
			if own[key] == nil {
				t.Errorf("%s lacks %s", l.Tag, key)
			} else if got, want := placeholdersOf(own[key].Other), placeholdersOf(message.Other); !slices.Equal(got, want) {
				t.Errorf("%s in %s has %v, want %v", key, l.Tag, got, want)
			}
		}
		for key := range own {
			if source[key] == nil {
				t.Errorf("%s has %s, which English lacks", l.Tag, key)
			}
		}
	}
}

func TestEveryStringHasJustThePluralFormsOfItsLanguage(t *testing.T) {
	hasSingular := map[string]bool{"en": true, "ja": false}
	for _, l := range Languages {
		words := In(l.Tag)
		for key, m := range stringsOf(t, l.Tag) {
			if m.Other == "" || m.Zero+m.Two+m.Few+m.Many != "" || m.One != "" && !hasSingular[l.Tag] {
				t.Errorf("%s in %s has the forms %+v", key, l.Tag, m)
			}
			with := With{}
			for _, found := range placeholder.FindAllStringSubmatch(m.Other, -1) {
				with[found[1]] = "7"
			}
			for n := range int64(3) {
				// Asking the language's own catalogue shows a broken template, which English would hide.
				text, _ := words.catalogue.Localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: n, TemplateData: with})
				if text == "" || strings.Contains(text, "<no value>") {
					t.Errorf("%s in %s gives %q for %d", key, l.Tag, text, n)
				}
			}
		}
	}
}

// English must need nothing of M+, which a page fetches only when it has to.
func TestEveryCharacterIsInItsLanguagesFonts(t *testing.T) {
	err := fs.WalkDir(assets.Strings, "strings", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		fromGo, missing := paint.Missing(string(must(assets.Strings.ReadFile(path))))
		if strings.HasPrefix(path, "strings/en/") {
			missing = fromGo
		}
		if len(missing) > 0 {
			t.Errorf("%s has %q, which its fonts lack", path, string(missing))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAMissingStringIsGivenInEnglish(t *testing.T) {
	sparse := fstest.MapFS{"strings/ja/game.toml": {Data: []byte("[menu]\nplay = 'プレイ'")}}
	words := &Words{readCatalogue(sparse, "ja"), map[string]string{}}
	if got := words.Say("menu.play") + words.Say("menu.quit") + words.Count("count.pc", 1); got != "プレイQuit1 PC" {
		t.Errorf("got %q", got)
	}
}

func TestUseChangesWhatHasBeenSaid(t *testing.T) {
	words, caption := English(), Key("menu.back")
	before := words.Word(caption)
	if words.Use("", "ja-JP"); before != "Back" || words.Word(caption) != "戻る" {
		t.Errorf("%q became %q", before, words.Word(caption))
	}
	for _, c := range [][2]string{
		{words.Seconds(90), "1.5秒"}, {words.Sentences("はい。", "いいえ。"), "はい。いいえ。"},
		{words.Count("deed.move", 1), "移動"}, {words.Count("deed.move", 1200), "1,200個を移動"},
		{English().Sentences("Yes.", "", "No.", ""), "Yes. No."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
