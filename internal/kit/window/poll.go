package window

import (
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/typed"
)

// poller reads Ebitengine's input state.
type poller struct {
	keys    []ebiten.Key
	typist  typist
	legends legends
	system  *system
	reader  input.Reader
	started time.Time
}

func newPoller() poller {
	system := watchSystem()
	return poller{
		typist: typist{clipboard: openClipboard(), ime: watchIME()},
		system: system, reader: input.Reader{Device: system.likelyDevice()}, started: time.Now(),
	}
}

// poll also serves what the last frame asked of the keyboard and the clipboard.
func (p *poller) poll(last *ui.Frame, screen ui.Screen) input.Snapshot {
	in := input.Snapshot{
		Pointer:   pointer(),
		Primary:   button(ebiten.MouseButtonLeft),
		Secondary: button(ebiten.MouseButtonRight),
		Middle:    button(ebiten.MouseButtonMiddle),
		Pressed:   p.names(inpututil.AppendJustPressedKeys),
		Held:      p.names(inpututil.AppendPressedKeys),
		Command:   p.command(),
		Shift:     down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight),
		Keymap:    input.Keymap{Layout: p.legends.layout(p.system.keyName), Mac: p.system.mac},
		Files:     droppedFiles(),
		Away:      !ebiten.IsFocused(),
	}
	raw := input.Raw{Now: time.Since(p.started), Density: screen.Density, Pads: pads(), Typing: !last.Caret.Empty()}
	p.system.poll(&in, &raw, last)
	p.typist.poll(&in, last, len(raw.Contacts) > 0)
	return p.reader.Read(in, raw)
}

func (p *poller) command() bool {
	if p.system.mac {
		return down(ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	}
	// Windows reports AltGr, which types characters, as Ctrl with the right Alt.
	return down(ebiten.KeyControlLeft, ebiten.KeyControlRight) && !down(ebiten.KeyAltRight)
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
