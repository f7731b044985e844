package levelfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"busbar/internal/typed"
)

// reader walks a JSON text and remembers where things stood in it.
type reader struct {
	text     []byte
	tokens   *jsontext.Decoder
	progress func(done float64)

	key     string             // of the value being read
	section string             // the top-level key being read
	fault   int64              // the offset to blame for an error
	keys    map[string]int64   // the offset of each top-level key
	rows    map[string][]int64 // the offset of each row of each top-level list
}

func newReader(text []byte, progress func(float64)) *reader {
	// Repeated keys are left to object, which also sees those that differ in case.
	tokens := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true))
	return &reader{
		text: text, tokens: tokens, progress: progress,
		key: "a level", keys: map[string]int64{}, rows: map[string][]int64{},
	}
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
	return nil
}

func (r *reader) next() (jsontext.Token, error) {
	token, err := r.tokens.ReadToken()
	r.fault = r.tokens.InputOffset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		r.fault = syntax.ByteOffset
		return token, fmt.Errorf("%w: %w", errSyntax, explain(syntax.Err, r.text[min(r.fault, int64(len(r.text))):]))
	}
	return token, err
}

var (
	errSyntax     = errors.New("this is not valid JSON")
	trailingComma = regexp.MustCompile(`^,\s*[]}]`)
)

// explain names the usual slips in plain words. rest is the text from the fault on.
func explain(err error, rest []byte) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut short, and ends before the level does")
	case trailingComma.Match(rest):
		return errors.New("remove the comma after the last entry")
	case bytes.HasPrefix(rest, []byte("/")), bytes.HasPrefix(rest, []byte("#")):
		return errors.New("it cannot hold comments")
	default:
		return err
	}
}

// expect reads a token of one of the given kinds. wanted describes them for people.
func (r *reader) expect(wanted string, kinds ...jsontext.Kind) (jsontext.Token, error) {
	token, err := r.next()
	if err != nil {
		return token, err
	}
	if slices.Contains(kinds, token.Kind()) {
		return token, nil
	}
	return token, fmt.Errorf("%s must be %s, not %s", r.key, wanted, describe(token))
}

func describe(token jsontext.Token) string {
	switch token.Kind() {
	case '"':
		return "the text " + typed.Quote(token.String())
	case '[':
		return "a list"
	case '{':
		return "an object"
	default:
		return fmt.Sprintf("%.40s", token.String())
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

// markRow notes where the next row of a top-level list starts.
func (r *reader) markRow() {
	const rowsBetweenReports = 4096
	if r.tokens.StackDepth() != 2 {
		return
	}
	offset := int64(len(r.text) - len(bytes.TrimLeft(r.text[r.tokens.InputOffset():], ", \t\r\n")))
	r.rows[r.section] = append(r.rows[r.section], offset)
	if r.progress != nil && len(r.rows[r.section])%rowsBetweenReports == 0 {
		r.progress(float64(offset) / float64(len(r.text)))
	}
}

func (r *reader) offsetOf(key string, index int) int64 {
	if rows := r.rows[key]; 0 <= index && index < len(rows) {
		return rows[index]
	}
	return r.keys[key]
}

func (r *reader) line(offset int64) int {
	return 1 + bytes.Count(r.text[:min(offset, int64(len(r.text)))], []byte{'\n'})
}
