package backplane

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"net/netip"

	"busbar/internal/online/wire"
)

// A packet is one of these, the number of a connection, and a body.
type operation byte

const (
	// To the room's owner: an arrival; a message's kind and body; and two times in milliseconds, the round trip and the silence before parting.
	opJoin operation = iota + 1
	opHear
	opPing
	opPart

	// From it. opJoined has a refusal if the join failed, and opAgain repeats the last frame, so that a broadcast crosses once.
	opJoined
	opSend
	opAgain
	opClose
)

// arrival is the body of an opJoin. A Hello's own encoding leaves out where it came from.
type arrival struct {
	wire.Hello
	Address netip.Prefix `json:"address,omitzero"`
}

func (p *pipe) say(op operation, conn uint64, body []byte) {
	p.write(binary.AppendUvarint([]byte{byte(op)}, conn), body)
}

// listen hands on each packet until the pipe breaks.
func (p *pipe) listen(hear func(op operation, conn uint64, body []byte)) {
	defer p.snap()
	for stream := bufio.NewReader(p); ; {
		size, err := binary.ReadUvarint(stream)
		if err != nil || size == 0 || size > mostBuffered {
			return
		}
		packet := make([]byte, size)
		if _, err := io.ReadFull(stream, packet); err != nil {
			return
		}
		rest := wire.Reader{Data: packet[1:]}
		conn := rest.Number()
		hear(operation(packet[0]), conn, rest.Data)
	}
}

// encodeRefusal makes any other error one that says to try again.
func encodeRefusal(err error) []byte {
	if err == nil {
		return nil
	}
	refusal, ok := errors.AsType[*wire.Refusal](err)
	if !ok {
		refusal = wire.Refuse(wire.Unavailable)
	}
	body, _ := json.Marshal(refusal) // a text and a number always encode
	return body
}

func decodeRefusal(body []byte) *wire.Refusal {
	refusal := wire.Refuse(wire.Unavailable)
	_ = json.Unmarshal(body, refusal) // one that cannot be read stays as it is
	return refusal
}
