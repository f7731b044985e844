package share

import (
	"cmp"
	"encoding/hex"
	"errors"
	"strings"

	"busbar/internal/work"
)

const (
	// mostTries bounds the work on a text that is full of false starts.
	mostTries = 8
	// mostLost is how many characters may be gone from within a code that counts as damaged, and not as cut.
	mostLost = 8
)

// Decode finds a code in a text, such as a link or a whole mail, and opens it.
// Of several it takes the first that is whole, or else gives the first one's
// error. Every error is one of this package's.
func Decode(text string) (Content, error) { return DecodeMetered(text, new(work.Meter)) }

// DecodeMetered is Decode as part of a job.
func DecodeMetered(text string, meter *work.Meter) (Content, error) {
	digits := digitsIn(text, meter)
	var first error
	rest := digits
	for range mostTries {
		var found bool
		if _, rest, found = strings.Cut(rest, opening); !found {
			break
		}
		content, err := open(rest, text, meter)
		if err == nil || errors.Is(err, ErrTooLarge) {
			return content, err
		}
		first = cmp.Or(first, err)
	}
	switch {
	case first != nil:
		return Content{}, first
	case strings.Contains(digits, closing):
		return Content{}, ErrCut
	default:
		return Content{}, ErrNoCode
	}
}

// Holds reports whether a text has the start of a code, which it does not open.
func Holds(text string) bool {
	_, rest, _ := strings.Cut(digitsIn(text, new(work.Meter)), opening)
	return len(rest) >= headerDigits && hasHeader(rest)
}

func hasHeader(digits string) bool {
	return digits[1+lengthDigits:headerDigits] == headerCheck(digits[:1+lengthDigits])
}

// digitsIn undoes percent-encoding and drops all that cannot be part of a code.
// That joins up a code however it was wrapped or quoted, and its length says where it ends.
func digitsIn(text string, meter *work.Meter) string {
	const bytesPerEffort = 256
	var digits strings.Builder
	digits.Grow(len(text))
	for i, paid := 0, 0; i < len(text); i++ {
		if i-paid >= bytesPerEffort {
			meter.Spend((i - paid) / bytesPerEffort)
			paid = i
		}
		c := text[i]
		for c == '%' && i+2 < len(text) { // a link within a link is encoded twice
			var escaped [1]byte
			if _, err := hex.Decode(escaped[:], []byte(text[i+1:i+3])); err != nil {
				break
			}
			c, i = escaped[0], i+2
		}
		if isDigit(c) {
			digits.WriteByte(c)
		}
	}
	return digits.String()
}

// open reads the digits that follow an opening mark in a text.
func open(digits, text string, meter *work.Meter) (Content, error) {
	if len(digits) < headerDigits {
		return Content{}, ErrCut
	}
	fields, rest := digits[:1+lengthDigits], digits[headerDigits:]
	if !hasHeader(digits) {
		return Content{}, cutOrDamaged(rest, 0)
	}
	if readNumber(fields[:1]) > version {
		return Content{}, ErrNewer
	}
	length := readNumber(fields[1:])
	if len(rest) < length+len(closing) {
		return Content{}, cutOrDamaged(rest, length)
	}

	data, intact := unseal(fromDigits(rest[:length], meter))
	switch {
	case !intact:
		return Content{}, cutOrDamaged(rest, length)
	case strings.HasPrefix(rest[length:], closing):
		return unpack(data, meter)
	case strings.Contains(text, rest[length-1:length+len(closing)]):
		return Content{}, ErrDamaged // the wrong closing is in one piece with the body, so it is no signature
	default:
		return Content{}, ErrCut
	}
}

// cutOrDamaged judges a code that does not open by whether it goes on to its closing mark.
func cutOrDamaged(rest string, length int) error {
	rest, _, _ = strings.Cut(rest, opening)
	if end := strings.LastIndex(rest, closing); end >= max(length-mostLost, 0) {
		return ErrDamaged
	}
	return ErrCut
}
