package window

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"busbar/internal/geom"
	"busbar/internal/input"
	"busbar/internal/typed"
	"busbar/internal/ui"
)

// poller reads Ebitengine's input state.
type poller struct {
	keys   []ebiten.Key
	typist typist
}

// poll also serves what the last frame asked of the keyboard and the clipboard.
func (p *poller) poll(last *ui.Frame) input.Snapshot {
	_, wheel := ebiten.Wheel()
	in := input.Snapshot{
		Pointer:   geom.V(ebiten.CursorPositionF()),
		Primary:   button(ebiten.MouseButtonLeft),
		Secondary: button(ebiten.MouseButtonRight),
		Middle:    button(ebiten.MouseButtonMiddle),
		Wheel:     wheel / wheelPerNotch,
		Pressed:   p.names(inpututil.AppendJustPressedKeys),
		Held:      p.names(inpututil.AppendPressedKeys),
		Command:   down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight),
		Shift:     down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
		Files:     droppedFiles(),
		Away:      !ebiten.IsFocused(),
	}
	p.typist.poll(&in, last)
	return in
}

func droppedFiles() (files []input.File) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return []input.File{{Err: err}}
	}
	for _, entry := range entries {
		data, err := typed.ReadFrom(dropped, entry.Name())
		files = append(files, input.File{Name: entry.Name(), Data: data, Err: err})
	}
	return files
}

func (p *poller) names(appendKeys func([]ebiten.Key) []ebiten.Key) []input.Key {
	var names []input.Key
	p.keys = appendKeys(p.keys[:0])
	for _, key := range p.keys {
		names = append(names, input.Key(key.String()))
	}
	return names
}

// down also counts a key that came and went within the frame, as the Ctrl of a quick Ctrl+Z does.
func down(keys ...ebiten.Key) bool {
	for _, key := range keys {
		if ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) {
			return true
		}
	}
	return false
}

func button(b ebiten.MouseButton) input.Button {
	return input.Button{
		Pressed:  inpututil.IsMouseButtonJustPressed(b),
		Held:     ebiten.IsMouseButtonPressed(b),
		Released: inpututil.IsMouseButtonJustReleased(b),
	}
}
