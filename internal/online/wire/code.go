package wire

import (
	"crypto/rand"
	"log/slog"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Code is a room's secret: twelve characters of Crockford's base 32, which is 60 bits, as in K7QM-2XRD-9FHT.
type Code string

const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 12
	routeLength  = 3
)

// NewCode draws a code.
func NewCode() Code {
	letters := make([]byte, codeLength)
	rand.Read(letters)
	for i, random := range letters {
		letters[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return grouped(string(letters))
}

// NewCodeOn draws a code that has a Route, if that is one, which takes some thousands of draws.
func NewCodeOn(route string) Code {
	possible := len(route) == routeLength && strings.Trim(route, "0123456789abcdef") == ""
	for {
		if code := NewCode(); !possible || code.Route() == route {
			return code
		}
	}
}

// Route is what a balancer is shown of a code, so that it can send a room's players to one server.
func (c Code) Route() string { return c.Digest()[:routeLength] }

func grouped(letters string) Code { return Code(letters[:4] + "-" + letters[4:8] + "-" + letters[8:]) }

// ParseCode reads a code as people type it: in any case or width, with any spaces and dashes, and O or I for a digit.
func ParseCode(text string) (Code, bool) {
	letters := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.In(r, unicode.Dash, unicode.Cf) || r == 'ー':
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, strings.ToUpper(width.Fold.String(text)))
	if len(letters) != codeLength || strings.Trim(letters, codeAlphabet) != "" {
		return "", false
	}
	return grouped(letters), true
}

// Digest names the room in storage and in logs, and does not let anyone in.
func (c Code) Digest() string { return digest(string(c)) }

// LogValue keeps it out of logs.
func (Code) LogValue() slog.Value { return slog.StringValue("secret") }
