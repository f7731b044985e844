package levelfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim/usererr"
)

const (
	betweenTokens  = ",: \t\r\n"
	bytesPerEffort = 32
)

// reader walks a JSON text and remembers where things stood in it.
type reader struct {
	text   []byte
	tokens *jsontext.Decoder
	base   int64 // the offset in text at which tokens began
	meter  *work.Meter

	key     string             // of the value being read
	section string             // the top-level key being read
	fault   int64              // the offset to blame for an error
	keys    map[string]int64   // the offset of each top-level key
	rows    map[string][]int64 // the offset of each row of each top-level list
	later   []func() error     // reads what has been put off
}

func newReader(text []byte, meter *work.Meter) *reader {
	r := &reader{text: text, meter: meter, key: "a level", keys: map[string]int64{}, rows: map[string][]int64{}}
	r.seek(0)
	return r
}

func (r *reader) seek(offset int64) {
	// Repeated keys are left to object, which also sees those that differ in case.
	r.base, r.tokens = offset, jsontext.NewDecoder(bytes.NewBuffer(r.text[offset:]), jsontext.AllowDuplicateNames(true))
}

// offset is the end of the last token, and ahead the start of the next.
func (r *reader) offset() int64 { return r.base + r.tokens.InputOffset() }

func (r *reader) ahead() int64 {
	return int64(len(r.text) - len(bytes.TrimLeft(r.text[r.offset():], betweenTokens)))
}

func (r *reader) document(root value) error {
	if len(bytes.TrimSpace(r.text)) == 0 {
		return errors.New("the file is empty")
	}
	if err := root.read(r); err != nil {
		return err
	}
	if _, err := r.next(); !errors.Is(err, io.EOF) {
		return errors.New("there is more text after the level's closing }")
	}
	for _, read := range r.later {
		if err := read(); err != nil && !errors.Is(err, errEnough) {
			return err
		}
	}
	return nil
}

// putOff skips the value of a top-level key, and reads it when the document has ended.
func (r *reader) putOff(read func(*reader) error) error {
	key, start := r.key, r.ahead()
	r.later = append(r.later, func() error {
		r.seek(start)
		r.key, r.section = key, key
		return read(r)
	})
	return r.skip()
}

// skip passes over one value.
func (r *reader) skip() error {
	for depth := r.tokens.StackDepth(); ; {
		if _, err := r.next(); err != nil || r.tokens.StackDepth() <= depth {
			return err
		}
	}
}

func (r *reader) next() (jsontext.Token, error) {
	// This is room for the longest text that a level holds. A token costs no memory until it is looked at.
	const longest = 1 << 20
	from := r.offset()
	token, err := r.tokens.ReadToken()
	r.meter.Spend(int(r.offset()/bytesPerEffort - from/bytesPerEffort))
	if err = r.located(err); err == nil && r.fault-from > longest && len(bytes.TrimLeft(r.text[from:r.fault], betweenTokens)) > longest {
		return token, usererr.Errorf("one key or value is %w of %d MB", errPastLimit, longest>>20)
	}
	return token, err
}

// located notes where the decoder has stopped, and rewords its error.
func (r *reader) located(err error) error {
	r.fault = r.offset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		r.fault = min(r.base+syntax.ByteOffset, int64(len(r.text)))
		return usererr.Errorf("%w: %w", errSyntax, explain(syntax.Err, r.text[r.fault:]))
	}
	return err
}

var (
	errSyntax     = errors.New("this is not valid JSON")
	trailingComma = regexp.MustCompile(`^,\s*[]}]`)
)

// explain names the usual slips in plain words. rest is the text from the fault on.
func explain(err error, rest []byte) error {
	switch first, size := utf8.DecodeRune(rest); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut short, and ends before the level does")
	case trailingComma.Match(rest):
		return errors.New("remove the comma after the last entry")
	case bytes.HasPrefix(rest, []byte("/")), bytes.HasPrefix(rest, []byte("#")):
		return errors.New("it cannot hold comments")
	case first == utf8.RuneError && size == 1:
		return errors.New("the file must be saved as UTF-8")
	case strings.ContainsRune("'‘’“”„", first):
		return errors.New(`text goes in straight double quotes, as in "switch"`)
	default:
		return err
	}
}

// expect reads a token of one of the given kinds. wanted describes them for people.
func (r *reader) expect(wanted usererr.Phrase, kinds ...jsontext.Kind) (jsontext.Token, error) {
	token, err := r.next()
	if err != nil {
		return token, err
	}
	if slices.Contains(kinds, token.Kind()) {
		return token, nil
	}
	return token, usererr.Errorf("%s must be %s, not %s", usererr.Phrase(r.key), wanted, describe(token))
}

// describe names a token within an error.
func describe(token jsontext.Token) error {
	switch token.Kind() {
	case '"':
		return usererr.Errorf("the text %s", typed.Quote(token.String()))
	case '[':
		return errors.New("a list")
	case '{':
		return errors.New("an object")
	default:
		return usererr.Message{Text: fmt.Sprintf("%.40s", token.String())}
	}
}

// each reads the members of a list or object that has been opened, and its end.
func (r *reader) each(end jsontext.Kind, member func() error) error {
	for r.tokens.PeekKind() != end {
		if err := member(); err != nil {
			return err
		}
	}
	_, err := r.next()
	return err
}

// markRow notes where the next row of a list starts.
func (r *reader) markRow() {
	offset := r.ahead()
	r.rows[r.section] = append(r.rows[r.section], offset)
	r.meter.Reach(int(offset), len(r.text))
}

func (r *reader) offsetOf(key string, index int) int64 {
	if rows := r.rows[key]; 0 <= index && index < len(rows) {
		return rows[index]
	}
	return r.keys[key]
}

func (r *reader) line(offset int64) int {
	return 1 + r.count(r.text[:min(offset, int64(len(r.text)))], '\n')
}
