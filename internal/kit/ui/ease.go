package ui

import "busbar/internal/kit/geom"

// Ease returns a number that follows a target smoothly.
func (f *Frame) Ease(id string, target float64) float64 { return f.ease(id, "ease", target, target) }

// Appear returns a number that eases from 0 to 1 when its id is first drawn.
func (f *Frame) Appear(id string) float64 { return f.ease(id, "appear", 0, 1) }

const easeRate = 14

func (f *Frame) ease(id, what string, initial, target float64) float64 {
	value := f.remember(id, what, initial)
	if *value = geom.Approach(*value, target, easeRate, f.Elapsed.Seconds()); f.Calm {
		*value = target
	}
	return *value
}

// Lit returns how lit a widget is, easing between 0 and 1.
func (f *Frame) Lit(id string, lit bool) float64 {
	if lit {
		return f.ease(id, "glow", 0, 1)
	}
	return f.ease(id, "glow", 0, 0)
}
