package profile

import "slices"

// Trouble is a sort of Notice. Its text is a key in the string catalogue.
type Trouble string

// The troubles.
const (
	// SetAside means that a damaged record has been kept under the Notice's name.
	SetAside Trouble = "set-aside"
	// Newer means that a record is from a newer version, and is left alone.
	Newer Trouble = "newer"
	// NotSaving means that storage is full or blocked, so progress is only in memory.
	NotSaving Trouble = "not-saving"
)

// Notice is something about storage that the player should be told.
type Notice struct {
	Trouble Trouble
	Name    string
}

// Notices returns, once, what has gone wrong since the last call.
func (s *shelf) Notices() []Notice {
	fresh := s.untold
	s.untold = nil
	return fresh
}

// notice tells of each trouble once, however often it is met.
func (s *shelf) notice(trouble Trouble, name string) {
	if n := (Notice{trouble, name}); !slices.Contains(s.known, n) {
		s.known, s.untold = append(s.known, n), append(s.untold, n)
	}
}

// recovered lets the player be told again, should storage fail again.
func (s *shelf) recovered() {
	s.known = slices.DeleteFunc(s.known, func(n Notice) bool { return n.Trouble == NotSaving })
}

// Saving reports whether storage is working: it has not failed, or has recovered since.
func (s *shelf) Saving() bool { return !slices.Contains(s.known, Notice{Trouble: NotSaving}) }
