package servertest

import (
	"testing"
	"time"
)

// patience only ends a test that has hung.
const frame, patience = 5 * time.Millisecond, time.Minute

// Until asks once a frame whether something is so, until it is.
func Until(t testing.TB, what string, so func() bool) {
	t.Helper()
	for began := time.Now(); !so(); time.Sleep(frame) {
		if time.Since(began) > patience {
			t.Fatalf("it never came about that %s", what)
		}
	}
}
