package mines

import (
	"encoding/base32"
	"strings"
	"unicode"
)

// letters is Crockford's alphabet, which leaves out what is easily misread.
var letters = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

const (
	codeGroup    = 5
	codeCheck    = 2
	longestTyped = 1000
)

// Code is a short text from which ParseCode gives the setup again.
func (s Setup) Code() string {
	text := letters.EncodeToString(seal(s.appendTo([]byte{version}), codeCheck))
	groups := make([]string, (len(text)+codeGroup-1)/codeGroup)
	for i := range groups {
		groups[i] = text[i*len(text)/len(groups) : (i+1)*len(text)/len(groups)]
	}
	return strings.Join(groups, "-")
}

// ParseCode reads a code in any case and width, whatever spaces and punctuation it has
// gathered, and with O for 0 and I or L for 1. Its error is a *Refusal.
func ParseCode(code string) (Setup, error) {
	mistyped := refuse(BadCode, 0, "this is not a board's code, or it is mistyped or cut short")
	if len(code) > longestTyped {
		return Setup{}, mistyped
	}
	text := strings.Map(plainLetter, code)
	data, err := letters.DecodeString(text)
	if err != nil || letters.EncodeToString(data) != text {
		return Setup{}, mistyped
	}
	c, err := unseal(data, codeCheck, mistyped)
	if err != nil {
		return Setup{}, err
	}
	var setup Setup
	if setup.code(c); !c.Done() {
		return Setup{}, mistyped
	}
	return setup, setup.Check()
}

func plainLetter(r rune) rune {
	if r >= '！' && r <= '～' {
		r -= '！' - '!'
	}
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case r == 'ー' || !unicode.IsLetter(r) && !unicode.IsDigit(r): // a Japanese keyboard's dash is a letter
		return -1
	}
	return r
}

// ShortSeed cuts a random number down to a seed that keeps a code short.
func ShortSeed(random uint64) uint64 { return random % (1 << 28) }
