//go:build unix

package server

import (
	"fmt"
	"math"
	"os"

	"golang.org/x/sys/unix"
)

func softLimit(resource int) uint64 {
	var limit unix.Rlimit
	if unix.Getrlimit(resource, &limit) != nil {
		return math.MaxUint64
	}
	return limit.Cur
}

func mostFiles() uint64 { return softLimit(unix.RLIMIT_NOFILE) }

// addressSpaceLeft is for `ulimit -v` and `-d`, which only Linux enforces. Go maps over a gigabyte that it never uses.
func addressSpaceLeft() uint64 {
	statm, _ := os.ReadFile("/proc/self/statm")
	var pages uint64
	if _, err := fmt.Sscan(string(statm), &pages); err != nil {
		return math.MaxUint64
	}
	space := softLimit(unix.RLIMIT_AS)
	return min(space-min(pages*uint64(os.Getpagesize()), space), softLimit(unix.RLIMIT_DATA))
}
