package mines

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"math"
	"strings"
	"unicode"
)

// version is that of codes and saves. It must rise with any change to the board that a setup gives.
const version = 1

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
	r, err := unseal(data, codeCheck, mistyped)
	if err != nil {
		return Setup{}, err
	}
	setup := r.setup()
	if r.failed || len(r.data) > 0 {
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

// seal appends so many bytes of a checksum.
func seal(data []byte, check int) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))[:len(data)+check]
}

// unseal checks the checksum and the version, and returns a reader of what is between them.
func unseal(data []byte, check int, damaged *Refusal) (*reader, error) {
	end := len(data) - check
	if end < 1 {
		return nil, damaged
	}
	sum := binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(data[:end]))
	if string(sum[:check]) != string(data[end:]) || data[0] == 0 {
		return nil, damaged
	}
	if data[0] > version {
		return nil, refuse(TooNew, version, "this board is from a later version of the game")
	}
	return &reader{data: data[1:end]}, nil
}

// options lists the setup's switches in the order of their bits.
func (s *Setup) options() []*bool { return []*bool{&s.Wrap, &s.Auto, &s.NoGuess, &s.Started} }

func (s Setup) appendTo(data []byte) []byte {
	options := int(s.Neighbours)
	for _, on := range s.options() {
		if options <<= 1; *on {
			options |= 1
		}
	}
	numbers := append(append([]int{options, len(s.Sides)}, s.Sides...), s.Mines)
	if s.Started {
		numbers = append(numbers, s.First)
	}
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return binary.AppendUvarint(data, s.Seed)
}

// reader gives zeros once it has failed.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) upTo(limit uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n > limit {
		r.data, r.failed = nil, true
		return 0
	}
	r.data = r.data[size:]
	return n
}

func (r *reader) number(limit int) int { return int(r.upTo(uint64(limit))) }

func (r *reader) setup() (s Setup) {
	options, switches := r.number(math.MaxUint8), s.options()
	for i := range switches {
		*switches[len(switches)-1-i] = options>>i&1 == 1
	}
	s.Neighbours = Neighbourhood(options >> len(switches))
	for range r.number(MaxAxes) {
		s.Sides = append(s.Sides, r.number(MaxCells))
	}
	if s.Mines = r.number(MaxCells); s.Started {
		s.First = r.number(MaxCells)
	}
	s.Seed = r.upTo(math.MaxUint64)
	return s
}

// ShortSeed cuts a random number down to a seed that keeps a code short.
func ShortSeed(random uint64) uint64 { return random % (1 << 28) }
