package i18n

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"busbar/assets"
	"busbar/internal/kit/paint"
)

func stringsOf(t *testing.T, tag string) map[string]*message {
	t.Helper()
	byKey := map[string]*message{}
	eachMessage(assets.Strings, tag, func(key string, m message) {
		if byKey[key] != nil {
			t.Errorf("%s has %s twice", tag, key)
		}
		byKey[key] = &m
	})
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
		for key, m := range source {
			if own[key] == nil {
				t.Errorf("%s lacks %s", l.Tag, key)
			} else if got, want := placeholdersOf(own[key].other), placeholdersOf(m.other); !slices.Equal(got, want) {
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

func TestEveryFormIsWellMade(t *testing.T) {
	for _, l := range Languages {
		for key, m := range stringsOf(t, l.Tag) {
			if m.other == "" || strings.ContainsAny(placeholder.ReplaceAllString(m.one+m.other, ""), "{}") {
				t.Errorf("%s in %s is empty, or has a broken placeholder: %q", key, l.Tag, *m)
			}
			// The form for one may leave its figure out, and nothing else.
			if m.one != "" && !slices.Equal(placeholdersOf(m.one+"{{.N}}"), placeholdersOf(m.other)) {
				t.Errorf("the forms of %s in %s have different placeholders: %q", key, l.Tag, *m)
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
	words := &Words{readCatalogue(sparse, "ja")}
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
