package inspect

import (
	"busbar/internal/site/plan"
	"busbar/scenes/board/understudy"
	"busbar/sim"
)

// renewSeconds is how often the panel's answers follow a running shift.
const renewSeconds = 0.5

// memos holds the panel's questions about one selection, which are too slow to put on every frame.
type memos struct {
	of memoKey
	// selection is a copy, for the questions to read.
	selection *plan.Selection
	questions map[string]any
	// automatic is those of a group that keep hours. draft is their setting, of which dragging says that it is not done.
	automatic []sim.Part
	draft     draft
	dragging  bool
}

type memoKey struct {
	selection int64
	language  string
}

func (m *memos) follow(selection *plan.Selection, language string) {
	if key := (memoKey{selection.Changes(), language}); key != m.of {
		*m = memos{of: key, selection: selection.Clone(), questions: map[string]any{}}
	}
}

func question[T any](s *sheet, name string) *understudy.Question[struct{}, T] {
	q, ok := s.memos.questions[name].(*understudy.Question[struct{}, T])
	if !ok {
		q = new(understudy.Question[struct{}, T])
		s.memos.questions[name] = q
	}
	return q
}

// ask returns an answer if it is known, and has it found out again every so many seconds as the shift runs.
func ask[T any](s *sheet, name string, every float64, find func(*sim.World) T) (T, bool) {
	return question[T](s, name).Ask(s.board.Asker(s.Column.Frame, s.world), struct{}{}, every, find)
}

// await is ask for an answer that has lines of its own. Until it is known, it says so in their place.
func await[T any](s *sheet, name string, every float64, find func(*sim.World) T) (T, bool) {
	answer, known := ask(s, name, every, find)
	if !known {
		s.Pending("inspect/"+name, question[T](s, name))
	}
	return answer, known
}
