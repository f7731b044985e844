package levelfile

import (
	"cmp"
	"errors"
	"slices"

	"busbar/internal/typed"
	"busbar/sim/usererr"
)

var (
	errPastLimit = errors.New("past the limit")
	// errEnough ends the reading of a list that is sure to be refused for what it holds so far.
	errEnough = errors.New("the rest need not be read")
)

// field is one key of an object.
type field struct {
	key string
	value
	required bool
	about    string // one line, for the schema
}

func must(key string, v value, about string) field { return field{key, v, true, about} }
func may(key string, v value, about string) field  { return field{key, v, false, about} }

// layout is the text that opens, separates and closes the members of a list or object.
type layout struct{ open, between, close string }

var (
	inlineObject = layout{"{", ", ", "}"}
	inlineList   = layout{"[", ", ", "]"}
	tallObject   = layout{"{\n  ", ",\n  ", "\n}"}
	tallList     = layout{"[\n    ", ",\n    ", "\n  ]"}
)

// object is a set of keys in any order. A key whose value is null counts as left out.
func object(what string, style layout, fields ...field) value {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return value{
		read: func(r *reader) error { return r.object(what, fields, keys) },
		write: func(w *writer) {
			w.add(style.open)
			between := ""
			for _, f := range fields {
				if f.required || !f.blank() {
					w.add(between, `"`, f.key, `": `)
					f.write(w)
					between = style.between
				}
			}
			w.add(style.close)
		},
		blank:  func() bool { return !slices.ContainsFunc(fields, func(f field) bool { return !f.blank() }) },
		schema: func() schema { return objectSchema(fields) },
	}
}

func (r *reader) object(what string, fields []field, keys []string) error {
	r.key = what
	if _, err := r.expect("an object in { }", '{'); err != nil {
		return err
	}
	start := r.fault
	var seen uint64
	err := r.each('}', func() error {
		token, err := r.next()
		if err != nil {
			return err
		}
		i, err := typed.Choose("key", token.String(), keys)
		if err != nil {
			return err
		}
		if seen>>i&1 == 1 {
			return usererr.Errorf("%s has %q twice", usererr.Phrase(what), keys[i])
		}
		seen |= 1 << i
		if r.key = keys[i]; r.tokens.StackDepth() == 1 {
			r.section, r.keys[r.key] = r.key, r.fault
		}
		if !fields[i].required && r.tokens.PeekKind() == 'n' {
			_, err := r.next()
			return err
		}
		return fields[i].read(r)
	})
	if err != nil {
		return err
	}
	for i, f := range fields {
		if f.required && seen>>i&1 == 0 {
			r.fault = start
			return usererr.Errorf("%s has no %q", usererr.Phrase(what), f.key)
		}
	}
	return nil
}

// list is up to limit rows. The row's value is bound once, to a scratch variable.
func list[T any](items *[]T, limit int, style layout, bind func(*T) value) value {
	var scratch T
	row := bind(&scratch)
	return value{
		read: func(r *reader) error {
			key := r.key
			if _, err := r.expect("a list in [ ]", '['); err != nil {
				return err
			}
			return r.each(']', func() error {
				scratch, r.key = *new(T), key
				r.markRow()
				if err := row.read(r); errors.Is(err, errSyntax) {
					return err // it may lie between entries
				} else if err != nil {
					// The line alone is no help in a file that a program wrote on one.
					return usererr.Errorf("entry %d of %s: %w", len(*items)+1, key, err)
				}
				if len(*items) == limit {
					return tooMany(key, limit)
				}
				*items = append(*items, scratch)
				return nil
			})
		},
		write: func(w *writer) {
			if len(*items) == 0 {
				w.add("[]")
				return
			}
			between := style.open
			for _, scratch = range *items {
				w.add(between)
				row.write(w)
				w.endRow()
				between = style.between
			}
			w.add(style.close)
		},
		blank:  func() bool { return len(*items) == 0 },
		schema: func() schema { return schema{"type": "array", "items": row.schema(), "maxItems": limit} },
	}
}

func tooMany(key string, limit int) error {
	return usererr.Errorf("the list of %s is %w of %d", key, errPastLimit, limit)
}

// pair is a list of exactly two numbers. example shows one, for messages.
func pair(example string, first, second value) value {
	return pairOf(usererr.Phrase("two numbers such as "+example), first, second)
}

// pairOf is a list of exactly two values of one sort, which wanted describes.
func pairOf(wanted usererr.Phrase, first, second value) value {
	return value{
		read: func(r *reader) error {
			if _, err := r.expect(wanted, '['); err != nil {
				return err
			}
			count := 0
			err := r.each(']', func() error {
				count++
				if count > 2 {
					_, err := r.next() // the file may be cut here
					return cmp.Or(err, usererr.Errorf("%s must be %s, and has more", usererr.Phrase(r.key), wanted))
				}
				return [...]value{first, second}[count-1].read(r)
			})
			if err == nil && count != 2 {
				return usererr.Errorf("%s must be %s, and has %d", usererr.Phrase(r.key), wanted, count)
			}
			return err
		},
		write: func(w *writer) {
			w.add("[")
			first.write(w)
			w.add(", ")
			second.write(w)
			w.add("]")
		},
		blank:  func() bool { return first.blank() && second.blank() },
		schema: func() schema { return schema{"type": "array", "items": first.schema(), "minItems": 2, "maxItems": 2} },
	}
}

// set is a list of names, each of which stands for a boolean.
func set(what string, names []string, members []*bool) value {
	var chosen []uint8
	rows := list(&chosen, 2*len(names), inlineList, func(index *uint8) value { return choice(index, what, names) })
	return value{
		read: func(r *reader) error {
			chosen = nil
			err := rows.read(r)
			for i, member := range members {
				*member = slices.Contains(chosen, uint8(i))
			}
			return err
		},
		write: func(w *writer) {
			chosen = nil
			for i, member := range members {
				if *member {
					chosen = append(chosen, uint8(i))
				}
			}
			rows.write(w)
		},
		blank:  func() bool { return !slices.ContainsFunc(members, func(member *bool) bool { return *member }) },
		schema: rows.schema,
	}
}

// then runs a step after a value has been read, to tidy it or to refuse it.
func (v value) then(after func() error) value {
	read := v.read
	v.read = func(r *reader) error {
		if err := read(r); err != nil {
			return err
		}
		return after()
	}
	return v
}

// last puts off reading a top-level value until all the others have been read.
func (v value) last() value {
	read := v.read
	v.read = func(r *reader) error { return r.putOff(read) }
	return v
}
