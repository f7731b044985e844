//go:build !unix

package server

import "math"

func mostFiles() uint64 { return math.MaxUint64 }

func addressSpaceLeft() uint64 { return math.MaxUint64 }
