package share

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"net/url"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"busbar/internal/site/simtest"
	"busbar/internal/work"

	"busbar/assets"
)

const (
	greeting  = "Hi all,\n\nBusbar homework, 100% for Friday:\n\n"
	signature = "\n\nBest regards\n-- \nAnn Example, Year 9 Computing, https://school.example/a%20b#top\n"
)

func sample() Content {
	return Content{Level: assets.Campaign()[0].File, Moves: []byte("0 place hub 8,9\n")}
}

func same(a, b Content) bool { return bytes.Equal(a.Level, b.Level) && bytes.Equal(a.Moves, b.Moves) }

func wrap(text string, width int, lineBreak string) string {
	return string(bytes.Join(slices.Collect(slices.Chunk([]byte(text), width)), []byte(lineBreak)))
}

func TestEveryLengthComesBackAsLettersAndDigits(t *testing.T) {
	plain, random := regexp.MustCompile(`^[0-9A-Za-z]+$`), rand.NewChaCha8([32]byte{})
	for size := range 70 {
		content := Content{Level: make([]byte, size)}
		_, _ = random.Read(content.Level)
		code := Encode(content)
		got, err := Decode(code)
		if err != nil || !same(got, content) || got.Moves != nil || !plain.MatchString(code) {
			t.Errorf("%d bytes gave %s, and then %v, %v", size, code, got, err)
		}
	}
}

func TestTheGoldenCodeStillOpens(t *testing.T) {
	read := func(name string) []byte {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	got, err := Decode(string(read("version1.code")))
	if err != nil || !same(got, Content{read("version1.json"), read("version1.txt")}) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestLink(t *testing.T) {
	for base, want := range map[string]string{
		"": "CODE", " \t": "CODE", "#": "CODE",
		" https://a.example/play/ ": "https://a.example/play/#CODE",
		"https://a.example/#":       "https://a.example/#CODE",
		"https://a.example/?x #old": "https://a.example/?x#CODE",
	} {
		if got := Link(base, "CODE"); got != want {
			t.Errorf("%q gave %q, want %q", base, got, want)
		}
	}
}

func TestACodeSurvivesMail(t *testing.T) {
	code := Encode(sample())
	link := Link("https://games.example/busbar/", code)
	for name, text := range map[string]string{
		"link":             link,
		"in a sentence":    "(see " + link + ").",
		"angle brackets":   "<" + wrap(link, 72, "\r\n ") + ">",
		"quoted":           "> > >" + wrap(link, 31, "\n> >> "),
		"every character":  wrap(link, 1, "\n"),
		"soft breaks":      wrap(link, 75, "=\r\n"),
		"invisible breaks": wrap(link, 20, "\u200b\u00ad"),
		"encoded":          url.QueryEscape(wrap(link, 60, "\r\n> ")),
		"encoded twice":    url.QueryEscape(url.QueryEscape(wrap(link, 60, "\n"))),
		"after a cut copy": code[:50] + "... <" + link + ">",
	} {
		mail := greeting + text + signature
		for _, pasted := range []string{text, mail, strings.ReplaceAll(mail, "\n", " ")} {
			if got, err := Decode(pasted); err != nil || !same(got, sample()) {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestACutCodeSaysSo(t *testing.T) {
	code := Encode(sample())
	for end := len(opening); end < len(code); end++ {
		for _, text := range []string{code[:end], greeting + code[:end] + signature, code[len(code)-end:]} {
			if _, err := Decode(text); !errors.Is(err, ErrCut) {
				t.Fatalf("%q gave %v", text, err)
			}
		}
	}
}

func TestAChangedCodeSaysSo(t *testing.T) {
	code := Encode(sample())
	for at := len(opening); at < len(code); at++ {
		changes := []string{"7", "z"}
		if at < len(code)-len(closing) {
			changes = append(changes, "", "?", code[at:at+1]+"xy")
		}
		for _, change := range changes {
			changed := code[:at] + change + code[at+1:]
			if _, err := Decode(changed + signature); changed != code && !errors.Is(err, ErrDamaged) {
				t.Errorf("%q at %d of %d gave %v", change, at, len(code), err)
			}
		}
	}
}

func TestOtherRefusals(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrNoCode, greeting + "https://games.example/busbar/#" + signature: ErrNoCode,
		frame(version+1, "anything"): ErrNewer,
		frame(version, ""):           ErrDamaged,
	} {
		if _, err := Decode(text); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", text, err, want)
		}
	}
}

// bomb is a sound code of zeros that declares any size.
func bomb(declared uint64, megabytes int) string {
	var block bytes.Buffer
	deflater, _ := flate.NewWriter(&block, flate.BestCompression)
	_, _ = deflater.Write(make([]byte, 1<<20))
	_ = deflater.Flush()
	sizes := append(binary.AppendUvarint(nil, declared), 0)
	return sealed(append(sizes, bytes.Repeat(block.Bytes(), megabytes)...))
}

func TestGigabytesAreRefusedInLittleMemory(t *testing.T) {
	for _, declared := range []uint64{2 << 30, MaxBytes, 100} {
		code := bomb(declared, 2048)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(code)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrTooLarge) || used > MaxBytes/2 {
			t.Errorf("declaring %d gave %v, after %d bytes for a code of %d", declared, err, used, len(code))
		}
	}
}

// sealed is a code with any body, and a true checksum.
func sealed(body []byte) string { return frame(version, toDigits(seal(body), new(work.Meter))) }

func FuzzDecode(f *testing.F) {
	f.Add([]byte(greeting + Encode(Content{Level: []byte("{}")}) + signature))
	packed, _ := unseal(pack(Content{Level: []byte(`{"format": 1}`), Moves: []byte("0 start")}, new(work.Meter)))
	f.Add(packed)
	f.Add([]byte(Encode(Content{Moves: bytes.Repeat([]byte("0 undo\n"), 10_000)})))
	f.Add([]byte(strings.Repeat(opening+"%2525%zz", 20) + closing))
	known := []error{nil, ErrNoCode, ErrCut, ErrDamaged, ErrNewer, ErrTooLarge}
	f.Fuzz(func(t *testing.T, data []byte) {
		// As a body with a true checksum, the data gets as far as the inflater.
		for _, text := range []string{string(data), sealed(slices.Clone(data))} {
			var content Content
			var err error
			// DEFLATE packs up to about a thousand bytes into one.
			simtest.Reads(t, len(text), 10, func(meter *work.Meter) { content, err = DecodeMetered(text, meter) })
			if !slices.Contains(known, err) {
				t.Fatalf("unknown error %v", err)
			}
			if err != nil {
				continue
			}
			if again, err := Decode(Encode(content)); err != nil || !same(again, content) {
				t.Fatalf("%q did not come back: %v", content, err)
			}
		}
	})
}
