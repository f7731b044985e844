// Package scenes is the stack of screens that the window shows. Each screen is
// a package below this one, and knows nothing of the others.
package scenes

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Scene is a screen or a dialog.
type Scene interface {
	// Frame handles one frame's input and draws it.
	Frame(*ui.Frame)
}

// Saver is a screen that has work to keep when it goes.
type Saver interface{ Save() }

// Caller is a screen that holds a connection, which must not outlive it.
type Caller interface{ HangUp() }

// Func makes a scene of a function.
type Func func(*ui.Frame)

// Frame calls the function.
func (draw Func) Frame(f *ui.Frame) { draw(f) }

// Stack is one screen and the dialogs over it. Only the top one gets input.
type Stack struct {
	scenes []Scene
	// shown is how far the screen has faded in.
	shown float64
	times frameTimes
}

// Show replaces everything with a screen.
func (s *Stack) Show(screen Scene) {
	s.Close()
	s.scenes, s.shown = []Scene{screen}, 0
}

// Screen returns the scene under all dialogs.
func (s *Stack) Screen() Scene { return s.scenes[0] }

// Top returns the scene that gets the input.
func (s *Stack) Top() Scene { return s.scenes[len(s.scenes)-1] }

// Push opens a dialog.
func (s *Stack) Push(dialog Scene) { s.scenes = append(s.scenes, dialog) }

// Pop closes the top dialog. It never closes the screen, so two dismissals in one frame do no harm.
func (s *Stack) Pop() {
	if len(s.scenes) > 1 {
		s.scenes = s.scenes[:len(s.scenes)-1]
	}
}

// Save keeps the screen's work, if it has any.
func (s *Stack) Save() {
	if len(s.scenes) == 0 {
		return
	}
	if saver, ok := s.Screen().(Saver); ok {
		saver.Save()
	}
}

// Close saves and closes everything, which ends the game unless another screen is shown.
func (s *Stack) Close() {
	s.Save()
	for _, scene := range s.scenes {
		if caller, ok := scene.(Caller); ok {
			caller.HangUp()
		}
	}
	s.scenes = nil
}

// Frame draws the screen and the top dialog, and reports whether any scene is left.
func (s *Stack) Frame(f *ui.Frame) bool {
	const fadeSeconds = 0.22
	if len(s.scenes) == 0 {
		return false
	}
	if f.Input.Did(input.FullScreen) {
		f.Screen.Full = !f.Screen.Full
	}
	s.shown += f.Elapsed.Seconds() / fadeSeconds
	if f.Calm {
		s.shown = 1
	}
	shown, screen, top := s.shown, s.Screen(), s.Top()
	if len(s.scenes) > 1 {
		f.Inert(func() { screen.Frame(f) })
	}
	top.Frame(f)
	f.Fill(f.Bounds(), 0, look.Night.Fade(1-geom.EaseOut(shown)))
	s.times.frame(f)
	f.Work.Run()
	f.Awake = f.Awake || !f.Work.Idle()
	return len(s.scenes) > 0
}
