package server

import (
	"context"
	"io"
	"slices"

	"busbar/internal/online/wire"
)

// smallFrame is the size up to which a frame is no upload, so that play goes on however many are uploading.
const smallFrame = 16 << 10

// read returns the next frame. One past the limit is refused as soon as that much has come.
func (s *socket) read(ctx context.Context, limit int) (wire.Frame, error) {
	s.dropUpload()
	_, reader, err := s.conn.Reader(ctx)
	if err != nil {
		return nil, err
	}
	s.hear()
	// Every piece is a sign of life, so that a long frame on a thin line is not taken for silence.
	for frame := make(wire.Frame, 0, 256); ; frame = slices.Grow(frame, 1) {
		n, err := reader.Read(frame[len(frame):cap(frame)])
		frame = frame[:len(frame)+n]
		if s.metrics.received.Add(float64(n)); n > 0 {
			s.hear()
		}
		switch {
		case len(frame) > limit:
			return nil, s.refuseFrame(reader, wire.Limit(wire.TooLarge, limit))
		case !s.holdUpload(len(frame)):
			return nil, s.refuseFrame(reader, wire.Refuse(wire.Unavailable))
		case err == io.EOF: // one that is wrapped is the connection's end, not the frame's
			return frame, nil
		case err != nil:
			return nil, err
		}
	}
}

// refuseFrame skips the rest, which would otherwise be read as a broken frame and close the connection ahead of the refusal.
func (s *socket) refuseFrame(rest io.Reader, why *wire.Refusal) error {
	s.Close(why)
	s.dropUpload()
	_, _ = io.Copy(io.Discard, rest) // for no longer than a farewell
	return why
}

// holdUpload counts bytes that have come, and not those that are promised, so a client that stalls holds no more than it has sent.
func (s *socket) holdUpload(size int) bool {
	more := size - smallFrame - s.uploaded
	if more <= 0 {
		return true
	}
	if s.uploads.take(s.from, more) != nil {
		return false
	}
	s.uploaded += more
	return true
}

// dropUpload comes once the last frame has been dealt with.
func (s *socket) dropUpload() {
	if s.uploaded > 0 {
		s.uploads.release(s.from, s.uploaded)
		s.uploaded = 0
	}
}
