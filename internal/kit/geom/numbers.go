package geom

import "math"

// In wasm, min, max and math.Round are calls for floats. These are inlined, for code that runs for every shape.

// Min is min for numbers that are not NaN.
func Min(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

// Max is max for numbers that are not NaN.
func Max(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// Clamp limits a number to a range.
func Clamp(x, low, high float64) float64 { return Max(Min(x, high), low) }

// Round is math.Round.
func Round(x float64) float64 {
	const underHalf = 0.5 - 0x1p-54 // adding a whole half would round this very number up
	return math.Trunc(x + math.Copysign(underHalf, x))
}
