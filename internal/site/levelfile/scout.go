package levelfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"busbar/internal/work"
)

// The functions in this file look ahead in a text, and keep nothing of what they pass.

// statedFormat is the number under the top-level key "format", or 0.
func statedFormat(text []byte, meter *work.Meter) float64 {
	r := newReader(text, meter)
	_, err := r.expect("", '{')
	for ; err == nil; err = r.skip() {
		key, err := r.expect("", '"')
		if err != nil {
			break
		}
		if !strings.EqualFold(key.String(), "format") {
			continue
		}
		number, err := r.expect("", '0')
		if err != nil {
			break
		}
		format, _ := strconv.ParseFloat(number.String(), 64)
		return format
	}
	return 0
}

// counted refuses a list of more than limit objects before any is stored.
func (v value) counted(limit int) value {
	read := v.read
	v.read = func(r *reader) error {
		start := r.ahead()
		if rest := r.text[start:]; r.count(rest, '{') > limit {
			if end, over := endOfRow(rest, limit+1, r.meter); over {
				r.fault = start + end
				return tooMany(r.key, limit)
			}
		}
		return read(r)
	}
	return v
}

// count is how often a character is in a text.
func (r *reader) count(text []byte, c byte) (count int) {
	const piece, effortOfPiece = 64 << 10, 4
	for text := range slices.Chunk(text, piece) {
		count += bytes.Count(text, []byte{c})
		r.meter.Spend(effortOfPiece)
	}
	return count
}

// endOfRow finds a row, counted from 1, of the list with which a text starts.
func endOfRow(text []byte, row int, meter *work.Meter) (offset int64, found bool) {
	r := newReader(text, meter)
	_, err := r.expect("", '[')
	for ; row > 0 && err == nil; row-- {
		if r.tokens.PeekKind() == ']' {
			return 0, false
		}
		err = r.skip()
	}
	return r.offset(), err == nil
}
