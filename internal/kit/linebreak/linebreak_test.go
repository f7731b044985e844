package linebreak

import (
	"slices"
	"strings"
	"testing"
)

func TestPieces(t *testing.T) {
	for _, want := range []string{
		"",
		"Lay  |a |cable, |then |wait.",
		"x1\u00a0y2 |is |safe",
		"停|電|で|す。|次|へ",
		"「分|割」|を|押|す",
		"ケーブル|と|スイッチ|を|待っ|て",
		"PC|は|200 |Mbit/s|ま|で",
		"費|用|は|$1,500|で、|25%|増|し",
		"残|り|12台|と|3|つ",
		"保|存…|（自|動）",
	} {
		if got := strings.Join(slices.Collect(Pieces(strings.ReplaceAll(want, "|", ""))), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
