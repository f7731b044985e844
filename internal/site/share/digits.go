package share

import (
	"math/big"
	"slices"
	"strings"

	"busbar/internal/work"
)

// Base 62 does without base 64's - and _, which chat programs take for dashes
// and emphasis. In blocks of this size it is under one per cent longer.
const (
	base        = 62
	blockBytes  = 32
	blockDigits = 43
)

func isDigit(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

func padded(n *big.Int, width int) string {
	digits := n.Text(base)
	return strings.Repeat("0", max(width-len(digits), 0)) + digits
}

func writeNumber(n, width int) string { return padded(big.NewInt(int64(n)), width) }

// readNumber takes one or more characters that pass isDigit.
func readNumber(digits string) int {
	n, _ := new(big.Int).SetString(digits, base)
	return int(n.Int64())
}

func digitsFor(bytes int) int { return (bytes*blockDigits + blockBytes - 1) / blockBytes }

func toDigits(data []byte, meter *work.Meter) string {
	var digits strings.Builder
	digits.Grow(digitsFor(len(data)))
	for block := range slices.Chunk(data, blockBytes) {
		meter.Spend(1)
		digits.WriteString(padded(new(big.Int).SetBytes(block), digitsFor(len(block))))
	}
	return digits.String()
}

// fromDigits returns nil for digits that no bytes give.
func fromDigits(digits string, meter *work.Meter) []byte {
	data := make([]byte, 0, len(digits)*blockBytes/blockDigits)
	var n big.Int
	for digits != "" {
		meter.Spend(1)
		width := min(len(digits), blockDigits)
		size := width * blockBytes / blockDigits
		if _, ok := n.SetString(digits[:width], base); !ok || n.BitLen() > 8*size {
			return nil
		}
		data, digits = data[:len(data)+size], digits[width:]
		n.FillBytes(data[len(data)-size:])
	}
	return data
}
