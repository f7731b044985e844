package i18n

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// counted is how Japanese counts a thing: by one of its counters, and by name or not at all.
type counted struct{ name, counters string }

// countedInJapanese is keyed by the English plural. The names are those of the glossary in docs/programmers/translating.md.
var countedInJapanese = map[string]counted{
	"parts": {"設備", "個台"}, "devices": {"機器", "台"}, "machines": {"機械", "台"}, "poles": {"電柱", "本"},
	"cables": {"ケーブル", "本"}, "batteries": {"蓄電池", "台"}, "hubs": {"スイッチ", "台"}, "goods": {"製品", "個"},
	"PCs": {"PC", "台"}, "printers": {"プリンター", "台"}, "cameras": {"カメラ", "台"}, "ports": {"ポート", "個"},
	"rooms": {"部屋", "室"}, "events": {"イベント", "件"}, "prompts": {"ガイド", "件"}, "problems": {"問題", "件"},
	"moves": {"操作", "件"}, "records": {"データ", "件"}, "mines": {"地雷", "個"}, "players": {"プレイヤー", "人"},
	"entrants": {"参加者", "人"}, "re-entries": {"リエントリー", "回"}, "grids": {"系統", "系"}, "tiles": {"マス", "マ"},
	"cells": {"マス", "マ"}, "hops": {"ホップ", "ホ"}, "days": {"日", "日"}, "characters": {"文字", "文"}, "bytes": {"バイト", "バ"},
	"points": {"点", "点"}, "chips": {"チップ", "チ"}, "hands": {"ハンド", "ハ"}, "dimensions": {"次元", "次"},
}

var figureOfThings = regexp.MustCompile(`(\{\{\.\w+\}\}) (?:more |later |other )?([\w-]+)`)

// miscount says what a Japanese sentence counts with a figure, if that is not what the English counts.
func miscount(english, japanese string) (fault string) {
	for _, match := range figureOfThings.FindAllStringSubmatch(english, -1) {
		want, isThing := countedInJapanese[match[2]]
		before, after, _ := strings.Cut(japanese, match[1])
		if !isThing || after == "" {
			continue
		}
		counter := []rune(after)[0]
		if !strings.ContainsRune(want.counters, counter) {
			return match[2] + " by " + string(counter)
		}
		for _, other := range countedInJapanese {
			named := strings.HasSuffix(before, other.name) || strings.HasPrefix(after, string(counter)+"の"+other.name)
			if named && other.name != want.name {
				return match[2] + " as " + other.name
			}
		}
	}
	return ""
}

func TestAFigureCountsTheSameThingInJapanese(t *testing.T) {
	for wrong, want := range map[string]string{"{{.N}}台の電柱が電源に未接続": "parts as 電柱", "{{.N}}本が停止": "parts by 本"} {
		if got := miscount("{{.N}} parts are dark", wrong); got != want {
			t.Errorf("the fault of %q is %q, want %q", wrong, got, want)
		}
	}
	japanese := stringsOf(t, "ja")
	for key, m := range stringsOf(t, english) {
		if own := japanese[key]; own != nil && miscount(m.other, own.other) != "" {
			t.Errorf("%s counts %s: %q for %q", key, miscount(m.other, own.other), own.other, m.other)
		}
	}
}

func TestATranslationKeepsEveryFigureOfItsEnglish(t *testing.T) {
	figure := regexp.MustCompile(`\d+(?:[.:]\d+)?`)
	figuresOf := func(text string) (figures []string) {
		for _, found := range figure.FindAllString(text, -1) {
			figures = append(figures, strings.TrimPrefix(strings.TrimSuffix(found, ":00"), "0"))
		}
		return figures
	}
	for _, l := range Languages[1:] {
		pairs := map[string]string{}
		own := stringsOf(t, l.Tag)
		for key, m := range stringsOf(t, english) {
			if own[key] != nil {
				pairs[m.other] = own[key].other
			}
		}
		for _, book := range In(l.Tag).catalogue.levels() {
			maps.Copy(pairs, book)
		}
		for source, translation := range pairs {
			for _, want := range figuresOf(source) {
				if !slices.Contains(figuresOf(translation), want) {
					t.Errorf("%s has lost the %s of %q: %q", l.Tag, want, source, translation)
				}
			}
		}
	}
}
