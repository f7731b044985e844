package wire

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"log/slog"
	"net/netip"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Version is that of the messages. The rules of the game have a digest, which nobody has to raise.
const Version = 1

// Path is where a server takes WebSockets.
const Path = "/ws"

// The kinds of message that every service has.
const (
	KindHello Kind = iota + 1
	// KindSetup follows a Hello that has no code, in a frame of its own. Its body is the service's.
	KindSetup
	KindWelcome
	KindRefusal
	// KindPing is answered at once by a KindPong with the same body.
	KindPing
	KindPong
	// KindGoodbye says that the player has left on purpose, and need not be waited for.
	KindGoodbye
	KindNotices
)

// Limits on what a client sends, in bytes, and on a name in characters.
const (
	MaxHello = 1 << 10
	MaxSetup = 6 << 20
	MaxFrame = 1 << 20
	MaxName  = 24
)

// MissedBeats is how many heartbeats of silence end a connection, at either end.
const MissedBeats = 5

// Hello is a client's first message.
type Hello struct {
	Version int    `json:"version"`
	Service string `json:"service"`
	// Rules is the digest of those that the client runs, if it keeps a copy of the room's world.
	Rules string `json:"rules,omitempty"`
	// Code is the room's. With none, a new room is opened.
	Code Code `json:"code,omitempty"`
	// Token makes its bearer the same player as before. The client draws it, so that a lost Welcome loses nothing.
	Token Token  `json:"token"`
	Name  string `json:"name"`
	// Resume takes the player's place from a connection that the server may not know is dead.
	Resume bool `json:"resume,omitempty"`
	// Try keeps a Hello that was held up on one server from displacing the client's next, on another.
	Try Try `json:"try,omitzero"`
	// From is the client's address, or its IPv6 network. The server fills it in, and no client can.
	From netip.Prefix `json:"-"`
}

// Try is one of a client's connections. Series is random, and Number counts up within it.
type Try struct {
	Series string `json:"series"`
	Number int    `json:"number"`
}

// Kind implements Letter.
func (Hello) Kind() Kind { return KindHello }

// Check refuses a Hello, of the right version, that no service should see.
func (h Hello) Check() error {
	switch {
	case len(h.Token) < shortestToken:
		return Refuse(Malformed)
	case h.Name == "" || h.Name != CleanName(h.Name) || utf8.RuneCountInString(h.Name) > MaxName:
		return Limit(BadName, MaxName)
	}
	return nil
}

// NoRules is the Rules of a client that runs none, and has a Try.
const NoRules = "none"

// CheckRules refuses a client whose copy of a room could go another way than the server's.
// The game of release 1.0.0 named no rules, and is known by its Try. It is told what it has words for.
func (h Hello) CheckRules(servers string) error {
	switch {
	case servers == "" || h.Rules == servers || h.Rules == NoRules:
		return nil
	case h.Rules != "":
		return Refuse(OtherRules)
	case h.Try != Try{}:
		return Limit(WrongVersion, Version+1)
	}
	return nil
}

// CleanName evens out spaces, and drops what cannot be seen or would turn the text around it.
func CleanName(name string) string {
	seen := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsGraphic(r) && r != utf8.RuneError {
			return r
		}
		return -1
	}, name)
	return strings.Join(strings.Fields(seen), " ")
}

// Welcome is the server's first message but for pings, unless that is a Refusal.
type Welcome struct {
	Code Code `json:"code"`
	// Rules is the digest of those that the room runs, if its players run them too.
	Rules string `json:"rules,omitempty"`
	// HeartbeatMS is the longest that either end stays silent.
	HeartbeatMS int64 `json:"heartbeat_ms"`
	// LostMS is when the room was last found to have lost records to damage, if ever, in milliseconds since 1970.
	LostMS int64 `json:"lost_ms,omitempty"`
}

// Kind implements Letter.
func (Welcome) Kind() Kind { return KindWelcome }

// Lobby stands in place of a Hello's code, to ask for a service's Notices and not for a room.
const Lobby Code = "lobby"

// Notices is what each public room says of itself, in the service's own form.
type Notices []json.RawMessage

// Kind implements Letter.
func (Notices) Kind() Kind { return KindNotices }

// Token is a player's secret.
type Token string

const shortestToken = 26

// NewToken draws 130 random bits.
func NewToken() Token { return Token(rand.Text()) }

// Digest stands for the token in storage.
func (t Token) Digest() string { return digest(string(t)) }

// LogValue keeps it out of logs.
func (Token) LogValue() slog.Value { return slog.StringValue("secret") }

func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:16])
}
