package wire

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"
)

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]Code{
		"K7QM-2XRD-01HT": "K7QM-2XRD-01HT", "\tk7qm 2xrd\u200b oiht\n": "K7QM-2XRD-01HT", "Ｋ７ＱＭー２ＸＲＤ–Ｏlｈｔ": "K7QM-2XRD-01HT",
		"": "", "K7QM-2XRD-01H": "", "K7QM-2XRD-01HTT": "", "K7QM-2U.D-01HT": "",
	} {
		if got, ok := ParseCode(text); got != want || ok != (want != "") {
			t.Errorf("%q was read as %q, want %q", text, got, want)
		}
	}
}

func TestSecretsAreFreshAndStayOutOfLogs(t *testing.T) {
	seen, letters := map[string]bool{}, map[rune]bool{}
	for range 1000 {
		code := NewCode()
		seen[string(code)], seen[string(NewToken())] = true, true
		for _, letter := range code {
			letters[letter] = true
		}
	}
	if len(seen) != 2000 || len(letters) != len(codeAlphabet+"-") {
		t.Errorf("%d of 2000 secrets differ, and codes use %d letters", len(seen), len(letters))
	}
	var log bytes.Buffer
	code, token := NewCode(), NewToken()
	slog.New(slog.NewJSONHandler(&log, nil)).Info("joined", "code", code, "token", token)
	if text := log.String(); strings.Contains(text, string(code)) || strings.Contains(text, string(token)) {
		t.Errorf("the log has %s", text)
	}
}

func TestANameKeepsOnlyWhatCanBeSeen(t *testing.T) {
	for name, want := range map[string]string{
		"  Ada \t\n L ": "Ada L", "\u202eadA\x1b\x00": "adA", "\xff\u200b": "", "<b>配線 %s</b>": "<b>配線 %s</b>",
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}

func ExampleFrame() {
	fmt.Printf("%q\n", Of(Limit(WrongVersion, 1)).Add(KindGoodbye, nil))
	// Output: "\x04${\"reason\":\"wrong-version\",\"limit\":1}\a\x00"
}

func FuzzFrame(f *testing.F) {
	f.Add([]byte(Of(Hello{Version: Version, Token: NewToken(), Name: "Ada", Code: NewCode()}).Add(KindPing, []byte{1})))
	f.Add([]byte{1, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1})
	f.Fuzz(func(t *testing.T, data []byte) {
		reader := Reader{Data: data}
		if want, size := binary.Uvarint(data); reader.Number() != want || reader.Failed != (size <= 0) || size > 0 && len(reader.Data) != len(data)-size {
			t.Errorf("%x was not read as %d in %d bytes", data, want, size)
		}
		messages, _ := Frame(data).Split()
		var again Frame
		for _, message := range messages {
			again = again.Add(message.Kind, message.Body)
			if hello, err := Read[Hello](message); err == nil && hello.Check() == nil && strings.ContainsAny(hello.Name, "\n\x1b\u202e") {
				t.Errorf("the name %q was let in", hello.Name)
			}
		}
		if twice, err := again.Split(); err != nil || !reflect.DeepEqual(twice, messages) {
			t.Errorf("%v came back as %v, %v", messages, twice, err)
		}
		if code, ok := ParseCode(string(data)); ok && len(code) != len(NewCode()) {
			t.Errorf("%q was read as the code %q", data, code)
		}
	})
}
