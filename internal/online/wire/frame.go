// Package wire is what every conversation with a server has in common: frames,
// the handshake and refusals. See docs/programmers/protocol.md.
package wire

import (
	"encoding/binary"
	"encoding/json"
	"math/bits"
)

// Kind tells one sort of message from another. Those under 16 are this package's, and a service numbers the rest.
type Kind byte

// Message is one item of a Frame.
type Message struct {
	Kind Kind
	Body []byte
}

// Frame is one WebSocket message: any number of messages, each a kind, a length and a body.
type Frame []byte

// Add appends a message.
func (f Frame) Add(kind Kind, body []byte) Frame {
	return append(binary.AppendUvarint(append(f, byte(kind)), uint64(len(body))), body...)
}

// Split returns the messages, whose bodies lie within the frame.
func (f Frame) Split() ([]Message, error) {
	const mostMessages = 256
	var messages []Message
	for len(f) > 0 {
		r := Reader{Data: f[1:]}
		body := r.Bytes(r.Number())
		if r.Failed || len(messages) == mostMessages {
			return nil, Refuse(Malformed)
		}
		messages, f = append(messages, Message{Kind(f[0]), body}), r.Data
	}
	return messages, nil
}

// Letter is a message whose body is JSON.
type Letter interface{ Kind() Kind }

// Put appends letters.
func (f Frame) Put(letters ...Letter) Frame {
	for _, letter := range letters {
		body, err := json.Marshal(letter)
		if err != nil {
			panic("wire: a letter cannot be encoded: " + err.Error())
		}
		f = f.Add(letter.Kind(), body)
	}
	return f
}

// Of makes a frame of letters.
func Of(letters ...Letter) Frame { return Frame(nil).Put(letters...) }

// Read decodes a letter. It ignores fields that it does not know, so that later versions may add some.
func Read[L Letter](m Message) (letter L, err error) {
	if m.Kind != letter.Kind() || json.Unmarshal(m.Body, &letter) != nil {
		return letter, Refuse(Malformed)
	}
	return letter, nil
}

// Handle decodes a letter, and hands it on.
func Handle[L Letter](m Message, handle func(L) error) error {
	letter, err := Read[L](m)
	if err != nil {
		return err
	}
	return handle(letter)
}

// Reader takes unsigned varints and runs of bytes off the front of a binary body.
// Once it has Failed it gives only zeros, so one check at the end is enough.
type Reader struct {
	Data   []byte
	Failed bool
}

// Number reads a varint.
func (r *Reader) Number() uint64 {
	// Nearly all are short, and a room's objects are millions of them a second, so those are read without a loop.
	if len(r.Data) >= 4 {
		word := binary.LittleEndian.Uint32(r.Data)
		if ends := ^word & 0x80808080; ends != 0 {
			r.Data, word = r.Data[bits.TrailingZeros32(ends)/8+1:], word&(ends^(ends-1))
			return uint64(word&0x7f | word>>1&(0x7f<<7) | word>>2&(0x7f<<14) | word>>3&(0x7f<<21))
		}
	}
	n, size := binary.Uvarint(r.Data)
	if size <= 0 {
		r.Fail()
		return 0
	}
	r.Data = r.Data[size:]
	return n
}

// Bytes reads so many bytes, without copying them.
func (r *Reader) Bytes(count uint64) []byte {
	if count > uint64(len(r.Data)) {
		r.Fail()
		return nil
	}
	taken := r.Data[:count:count]
	r.Data = r.Data[count:]
	return taken
}

// Fail gives up on the rest.
func (r *Reader) Fail() { r.Data, r.Failed = nil, true }
