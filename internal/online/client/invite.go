package client

import (
	"cmp"
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"busbar/internal/online/wire"
)

// What can be wrong with an address or an invitation.
var (
	ErrNoCode     = errors.New("there is no room's code in it")
	ErrBadAddress = errors.New("it is not a server's address")
	// ErrInsecure is for a page on HTTPS, which a browser allows no plain WebSocket but to its own machine.
	ErrInsecure = errors.New("a page on HTTPS can reach only a wss:// server")
)

// Address is where a server's pages begin, with no last slash, as in http://host:8080.
type Address string

// ParseAddress reads an address as people type it. With no scheme, a bare domain is
// taken to have HTTPS, and anything that looks like a machine nearby is not.
func ParseAddress(text string) (Address, error) {
	scheme, rest, hasScheme := strings.Cut(strings.Join(strings.Fields(tidy(text)), ""), "://")
	if !hasScheme {
		scheme, rest = "", scheme
	}
	u, err := url.Parse("//" + rest)
	if err != nil || u.User != nil || !isHost(u.Hostname(), u.Port()) {
		return "", ErrBadAddress
	}
	host := strings.ToLower(u.Host)
	switch strings.ToLower(scheme) {
	case "http", "ws":
		scheme = "http"
	case "https", "wss":
		scheme = "https"
	case "":
		if scheme = "http"; u.Port() == "443" || publicDomain.MatchString(host) && !strings.HasSuffix(host, ".local") {
			scheme = "https"
		}
	default:
		return "", ErrBadAddress
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[scheme]
	path := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(u.EscapedPath(), "/"), "/index.html"), wire.Path)
	return Address(scheme + "://" + strings.TrimSuffix(host, usualPort) + path), nil
}

var (
	hostName     = regexp.MustCompile(`^[\pL\d_-]+(\.[\pL\d_-]+)*$`)
	publicDomain = regexp.MustCompile(`\.\pL[^.:]*$`)
)

func isHost(name, port string) bool {
	_, notIP := netip.ParseAddr(name)
	_, notPort := strconv.ParseUint(cmp.Or(port, "80"), 10, 16)
	return (notIP == nil || hostName.MatchString(name)) && notPort == nil
}

// tidy undoes what an IME or a chat program does to text.
func tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '。':
			return '.'
		case r == 'ー' || unicode.Is(unicode.Dash, r):
			return '-'
		case unicode.IsSpace(r) || strings.ContainsRune(`<>"'“”「」(),`, r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, width.Fold.String(text))
}

// Socket returns the URL of the server's WebSocket, for a game at the address page. The desktop's is empty.
func (a Address) Socket(page string) (string, error) {
	if strings.HasPrefix(page, "https:") && strings.HasPrefix(string(a), "http:") && !a.Loopback() {
		return "", ErrInsecure
	}
	return "ws" + strings.TrimPrefix(string(a), "http") + wire.Path, nil
}

// Loopback reports whether the address is of use only on this computer.
func (a Address) Loopback() bool {
	u, err := url.Parse(string(a))
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name gives the zero address, which is not loopback
	return ip.IsLoopback() || u.Hostname() == "localhost"
}

// Invite is all that it takes to find a room. A bare code leaves Service and Server empty.
type Invite struct {
	Service string
	Server  Address
	Code    wire.Code
}

// linkWords is what a link calls the rooms of each service.
var linkWords = map[string]string{"site": "room", "holdem": "table"}

// Fragment is the end of a link, for a game at the address page. It names the server unless the page is its own.
func (i Invite) Fragment(page string) string {
	fragment := "#" + linkWords[i.Service] + "=" + string(i.Code)
	if own, _ := ParseAddress(page); page != "" && own != i.Server {
		fragment += "&server=" + strings.NewReplacer("%3A", ":", "%2F", "/").Replace(url.QueryEscape(string(i.Server)))
	}
	return fragment
}

// Link opens the room in the game at the address page or, with none, in the server's own.
func (i Invite) Link(page string) string {
	return cmp.Or(page, string(i.Server)+"/") + i.Fragment(page)
}

var inviteLink = regexp.MustCompile(`(?i)(\S*?) *# *(room|table) *=([^&]*)(?:& *server *= *([^\s&]+))?`)

// IsInviteLink tells a link to a room, even a damaged one, from any other.
func IsInviteLink(text string) bool { return inviteLink.MatchString(tidy(text)) }

// ParseInvite reads a link, a code, or an address and a code in either order.
func ParseInvite(text string) (invite Invite, err error) {
	text = tidy(text)
	var address string
	if link := inviteLink.FindStringSubmatch(text); link != nil {
		for service, word := range linkWords {
			if strings.EqualFold(word, link[2]) {
				invite.Service = service
			}
		}
		invite.Code, _ = leadingCode(strings.Fields(link[3]))
		if address, err = url.QueryUnescape(cmp.Or(link[4], link[1])); err != nil {
			return Invite{}, ErrBadAddress
		}
	} else {
		invite.Code, address = codeAndAddress(text)
	}
	if invite.Code == "" {
		return Invite{}, ErrNoCode
	}
	if address = strings.TrimRight(address, "."); address != "" {
		invite.Server, err = ParseAddress(address)
	}
	return invite, err
}

// leadingCode reads a code that may have been broken into several words, and returns the words after it.
func leadingCode(words []string) (wire.Code, []string) {
	const mostWords = 14 // each character by itself, and two dashes
	for end := range min(len(words), mostWords) {
		if code, ok := wire.ParseCode(strings.TrimRight(strings.Join(words[:end+1], ""), ".!?")); ok {
			return code, words[end+1:]
		}
	}
	return "", words
}

// codeAndAddress looks from the end, since the name of a host may pass for a code.
func codeAndAddress(text string) (wire.Code, string) {
	words := strings.Fields(strings.NewReplacer("#", " ", "/", "/ ").Replace(text))
	for start := range slices.Backward(words) {
		if code, after := leadingCode(words[start:]); code != "" {
			return code, strings.Join(slices.Concat(words[:start], after), "")
		}
	}
	return "", ""
}
