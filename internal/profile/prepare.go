package profile

import (
	"hash/crc32"

	"busbar/internal/store"
	"busbar/internal/work"
)

// A large record is stored in two steps. All that is slow comes first, and may take many frames. The
// step that looks at what storage holds and replaces it is then quick, so nothing can come in between.

// unpaused calls a function that gets through so many bytes with no pause, and so does it beside the frame if they are many.
func unpaused(size int, meter *work.Meter, do func()) {
	const long = 32 << 10
	if size > long {
		meter.Beside(do)
	} else {
		do()
	}
}

// sealLarge is seal for a value that holds about so many bytes.
func sealLarge[T any](value T, size int, meter *work.Meter) (r record) {
	unpaused(size, meter, func() { r = record{Version: version, Data: encode(value)} })
	unpaused(size, meter, func() { r.Sum, _ = checksum(r.Data) }) // what was just encoded is well formed
	return r
}

// prepare makes a record ready to be queued. Call discard once it has been tried.
func (s *shelf) prepare(r record, meter *work.Meter) (next pending, discard func()) {
	if drafter, ok := s.store.(store.Drafter); ok {
		meter.Beside(func() {
			next.text = r.text()
			next.draft, _ = drafter.Draft(next.text) // with none, the write finds out why
		})
	} else {
		unpaused(len(r.Data), meter, func() { next.text = r.text() })
	}
	next.sum = r.Sum
	if meter.PauseIfDue(); next.draft == nil {
		return next, func() {}
	}
	return next, next.draft.Discard
}

// soundText is a text that holds a sound record.
type soundText struct {
	length     int
	whole, sum uint32
	// draft, unless nil, is the one that it was stored from.
	draft store.Draft
}

func (s *shelf) noteSound(name string, text []byte, sum uint32) {
	s.sound[name] = soundText{length: len(text), whole: crc32.ChecksumIEEE(text), sum: sum}
}

// storedSum is stored for a caller that needs only the record's sum.
func (s *shelf) storedSum(name string) (uint32, error) {
	last, known := s.sound[name]
	if last.draft != nil && last.draft.IsAt(name) {
		return last.sum, nil
	}
	text, err := s.storedText(name)
	if err != nil {
		return 0, err
	}
	if known && last.draft == nil && last.length == len(text) && last.whole == crc32.ChecksumIEEE(text) {
		return last.sum, nil
	}
	r, err := s.stored(name)
	return r.Sum, err
}

// sumAt is get for a caller that needs only the record's sum.
func (s *shelf) sumAt(name string) (sum uint32, found bool) {
	if waiting, ok := s.unsaved[name]; ok && waiting.sum != 0 {
		return waiting.sum, true
	} else if ok {
		r, found := s.get(name)
		return r.Sum, found
	}
	sum, err := s.storedSum(name)
	return sum, err == nil
}
