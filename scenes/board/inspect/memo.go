package inspect

import (
	"busbar/internal/site/explain"
	"busbar/sim"
)

// memos holds what is too slow to work out on every frame, such as previews.
// It is emptied by an edit or a new selection, and now and then as time runs.
type memos struct {
	of     memoKey
	tick   int64
	since  float64
	values map[string]any
}

type memoKey struct {
	world     *sim.World
	revision  int64
	selection int64
	language  string
}

func (m *memos) follow(world *sim.World, selection int64, language string, now float64) {
	lifetime := 0.5
	if !explain.Small(world) {
		lifetime = 3
	}
	key := memoKey{world, world.Revision(), selection, language}
	if key != m.of || world.Tick() != m.tick && now-m.since > lifetime {
		*m = memos{key, world.Tick(), now, map[string]any{}}
	}
}

func remember[T any](m *memos, name string, work func() T) T {
	value, ok := m.values[name].(T)
	if !ok {
		value = work()
		m.values[name] = value
	}
	return value
}
