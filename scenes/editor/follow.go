package editor

import (
	"fmt"
	"slices"
	"strings"

	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/scenes/board"
)

// followItems keeps the author on the item that they are editing, when a friend's change moves it up or down its list.
func (s *Scene) followItems(f *ui.Frame) {
	was, is := s.listed, *s.latestTerms()
	s.listed = is
	follow(f, "goals", was.Goals, is.Goals, -1)
	follow(f, "challenges", was.Challenges, is.Challenges, -1)
	follow(f, "hint", was.Hints, is.Hints, -1)
	switch s.tab {
	case audit.Recipes:
		s.open = follow(f, "recipe", was.Recipes, is.Recipes, s.open)
	case audit.Orders:
		s.open = follow(f, "order", was.Orders, is.Orders, s.open)
	case audit.Events:
		s.open = follow(f, "event", was.Events, is.Events, s.open)
	default:
		s.open = follow(f, "prompt", was.Prompts, is.Prompts, s.open)
	}
	if !s.area.chosen {
		return
	}
	switch a, name := &s.area, areaList(s.area.kind); a.kind {
	case board.Room:
		a.index = follow(f, name, was.Rooms, is.Rooms, a.index)
	case board.Wall:
		a.index = follow(f, name, was.Walls, is.Walls, a.index)
	default:
		a.index = follow(f, name, was.KeepClear, is.KeepClear, a.index)
	}
	if s.area.index < 0 {
		s.area = areaRef{}
	}
}

func areaList(kind board.Area) string { return fmt.Sprint("area/", int(kind)) }

// itemScope is that of the fields of one item of a list.
func itemScope(list string, index int) string { return fmt.Sprint(list, "/", index, "/") }

// follow moves the keyboard along with the item that has it, and returns where another item now is, or -1 if it has gone.
func follow[T comparable](f *ui.Frame, list string, was, is []T, index int) int {
	if len(was) == len(is) {
		return index
	}
	entry, _ := f.Entry()
	for i := range was {
		if key, ok := strings.CutPrefix(entry.ID, fieldPrefix+itemScope(list, i)); ok {
			f.MoveEntry(fieldPrefix + itemScope(list, movedTo(was, is, i)) + key)
		}
	}
	if index < 0 || index >= len(was) { // it has only just been added
		return index
	}
	return movedTo(was, is, index)
}

// movedTo tells twins apart by the items before or after them.
func movedTo[T comparable](was, is []T, index int) int {
	shifted := index + len(is) - len(was)
	switch {
	case index < len(is) && slices.Equal(was[:index+1], is[:index+1]):
		return index
	case shifted >= 0 && slices.Equal(was[index:], is[shifted:]):
		return shifted
	default:
		return slices.Index(is, was[index])
	}
}
