// Package share turns a level, or a replay of one, into a code that survives mail and chat.
//
// A code is only letters and digits:
//
//	BsBr  version  length  check  body  EnD0
//	       1        5       2
//
// The three fields of the header are numbers in base 62. The length is the
// body's, and the check covers the version and the length. Every later version
// must keep this frame, so that an old game can tell a new code from a damaged one.
package share

import (
	"errors"
	"hash/crc32"
	"strings"

	"busbar/internal/work"
	"busbar/sim/usererr"
)

// MaxBytes is the most that a code may hold, level and moves together, once inflated.
const MaxBytes = 32 << 20

// Why a text gives no content.
var (
	ErrNoCode   = errors.New("there is no Busbar code in this text")
	ErrCut      = usererr.Errorf("the code is cut short: copy all of it, from %s to %s", opening, closing)
	ErrDamaged  = errors.New("the code is damaged: ask for it to be sent again")
	ErrNewer    = errors.New("the code was made by a newer Busbar: update the game")
	ErrTooLarge = usererr.Errorf("the code holds more than the limit of %d MB: share the file instead", MaxBytes>>20)
)

const (
	version = 1
	opening = "BsBr"
	// closing tells a code that was cut, and runs on into a signature, from one that was changed.
	closing = "EnD0"

	lengthDigits = 5
	checkDigits  = 2
	headerDigits = 1 + lengthDigits + checkDigits
)

// Content is what a code carries.
type Content struct {
	// Level is a level file's text.
	Level []byte
	// Moves is a moves file. If it is present, the code is a replay.
	Moves []byte
}

// Encode returns the code for some content. Past MaxBytes, Decode will refuse it.
func Encode(content Content) string { return EncodeMetered(content, new(work.Meter)) }

// EncodeMetered is Encode as part of a job.
func EncodeMetered(content Content, meter *work.Meter) string {
	return frame(version, toDigits(pack(content, meter), meter))
}

func frame(version int, body string) string {
	fields := writeNumber(version, 1) + writeNumber(len(body), lengthDigits)
	return opening + fields + headerCheck(fields) + body + closing
}

func headerCheck(fields string) string {
	return writeNumber(int(crc32.ChecksumIEEE([]byte(fields))%(base*base)), checkDigits)
}

// Link puts a code after the # of a base address. With a blank base it is the bare code.
func Link(base, code string) string {
	address, _, _ := strings.Cut(base, "#")
	if address = strings.TrimSpace(address); address == "" {
		return code
	}
	return address + "#" + code
}
