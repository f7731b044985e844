package levelfile

import (
	"encoding/json"
	"errors"
	"math/big"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
)

// value binds one JSON value to a Go variable, to read it, write it and describe it.
type value struct {
	read  func(*reader) error
	write func(*writer)
	// blank reports whether the variable holds its default, so that it may be left out.
	blank  func() bool
	schema func() schema
}

func isZero[T comparable](variable *T) func() bool {
	return func() bool { return *variable == *new(T) }
}

// measure is the range of a number in the game's units, and how many of those
// make one of the file's. With a unit of 1, only whole numbers will do.
type measure struct{ least, most, unit int64 }

func whole(least, most int64) measure { return measure{least, most, 1} }

func (m measure) parse(key, text string) (int64, error) {
	n, err := m.units(text)
	switch {
	case errors.Is(err, strconv.ErrRange), err == nil && (n < m.least || n > m.most):
		err = usererr.Errorf("must be from %s to %s", m.append(nil, m.least), m.append(nil, m.most))
	case err == nil:
		return n, nil
	}
	return 0, usererr.Errorf("%s is %.40s, but %w", key, text, err)
}

// units converts a JSON number exactly, because a float could round a half the wrong way.
func (m measure) units(text string) (int64, error) {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil {
		return n * m.unit, nil
	}
	// Exact arithmetic is slow on many digits or a large exponent, so neither reaches it.
	const longest = 100
	if len(text) > longest {
		return 0, usererr.Errorf("must be written in at most %d characters", longest)
	}
	if rough, err := strconv.ParseFloat(text, 64); err != nil || rough == 0 {
		return 0, err
	}
	exact, _ := new(big.Rat).SetString(text)
	if m.unit == 1 && !exact.IsInt() {
		return 0, errors.New("must be a whole number")
	}
	return strconv.ParseInt(exact.Mul(exact, big.NewRat(m.unit, 1)).FloatString(0), 10, 64)
}

func (m measure) append(out []byte, n int64) []byte {
	if m.unit == 1 {
		return strconv.AppendInt(out, n, 10)
	}
	return strconv.AppendFloat(out, float64(n)/float64(m.unit), 'f', -1, 64)
}

func (m measure) schema() schema {
	kind := "number"
	if m.unit == 1 {
		kind = "integer"
	}
	return schema{"type": kind, "minimum": json.Number(m.append(nil, m.least)), "maximum": json.Number(m.append(nil, m.most))}
}

func number[T ~uint8 | ~int32 | ~int64](variable *T, m measure) value {
	return numberOf("a number", variable, m)
}

// numberOf is a number for which people may write something else, and so are told what is wanted.
func numberOf[T ~uint8 | ~int32 | ~int64](wanted usererr.Phrase, variable *T, m measure) value {
	return value{
		read: func(r *reader) error {
			token, err := r.expect(wanted, '0')
			if err != nil {
				return err
			}
			n, err := m.parse(r.key, token.String())
			*variable = T(n)
			return err
		},
		write:  func(w *writer) { w.text = m.append(w.text, int64(*variable)) },
		blank:  isZero(variable),
		schema: m.schema,
	}
}

func optional(variable *sim.Optional, m measure) value {
	inner := number(&variable.Value, m)
	return value{
		read: func(r *reader) error {
			variable.Set = true
			return inner.read(r)
		},
		write:  inner.write,
		blank:  isZero(&variable.Set),
		schema: inner.schema,
	}
}

func flag(variable *bool) value {
	return value{
		read: func(r *reader) error {
			token, err := r.expect("true or false", 't', 'f')
			*variable = token.Kind() == 't'
			return err
		},
		write:  func(w *writer) { w.text = strconv.AppendBool(w.text, *variable) },
		blank:  isZero(variable),
		schema: ofType("boolean"),
	}
}

// textual is a value that is written as a JSON string.
func textual(parse func(key, text string) error, format func() string, blank func() bool) value {
	return value{
		read: func(r *reader) error {
			token, err := r.expect("text in quotes", '"')
			if err != nil {
				return err
			}
			return parse(r.key, token.String())
		},
		write: func(w *writer) {
			w.text, _ = jsontext.AppendQuote(w.text, format()) // its one error is invalid UTF-8, which it replaces
		},
		blank:  blank,
		schema: ofType("string"),
	}
}

// text leaves it to the rules to refuse more than longest characters.
func text(variable *string, longest int) value {
	parse := func(_, text string) error {
		*variable = norm.NFC.String(text) // so that a name hashes alike however its accents were typed
		return nil
	}
	return textual(parse, func() string { return *variable }, isZero(variable)).narrowed(schema{"maxLength": longest})
}

// ignored is text that is there for other programs.
func ignored() value {
	return textual(func(_, _ string) error { return nil }, nil, func() bool { return true })
}

// choice is one of a list of names, in any case. what is the sort of name.
func choice[T ~uint8](variable *T, what string, names []string) value {
	parse := func(_, text string) error {
		index, err := typed.Choose(what, text, names)
		*variable = T(index)
		return err
	}
	return textual(parse, func() string { return names[*variable] }, isZero(variable)).narrowed(schema{"enum": names})
}
