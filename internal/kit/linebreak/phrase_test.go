package linebreak

import (
	"strings"
	"testing"
)

// In each text, the line has room up to the ], and should end at the |.
func TestALineEndsBetweenPhrasesWhereItCan(t *testing.T) {
	for _, marked := range []string{
		"Lay a| cab]le",
		"Lay a cable|] now",
		"|Unbreak]able",
		"機器の詳しい状態を|表示しま]す。",
		"このコンピューターでの開催には|不]要です。",
		"盤面の上にある機器を|選]択します",
		"メニューの中にある|「リンク]を開く」",
		"ここに保存してあるファイルを|読み]込む",
		"ケーブルを引きました。|つぎ]に",
		"すべてのケーブルを|つない]でください",
		"届いたリンクを開いて、|お]待ちください",
		"サーバーの隣に|web ]を置く",
		"外部回線ケーブル|接]続",
		"非常用自家発電|]設備",
		"線を引くことができるようにな|]ります",
	} {
		unmarked := strings.NewReplacer("|", "", "]", "").Replace
		fits, _, _ := strings.Cut(marked, "]")
		want, _, _ := strings.Cut(marked, "|")
		if text := unmarked(marked); text[:End(text, len(unmarked(fits)))] != want {
			t.Errorf("%s ends after %q", marked, text[:End(text, len(unmarked(fits)))])
		}
	}
}
