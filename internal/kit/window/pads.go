package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

var padButtons = [...]input.Key{
	ebiten.StandardGamepadButtonRightBottom:      input.PadA,
	ebiten.StandardGamepadButtonRightRight:       input.PadB,
	ebiten.StandardGamepadButtonRightLeft:        input.PadX,
	ebiten.StandardGamepadButtonRightTop:         input.PadY,
	ebiten.StandardGamepadButtonFrontTopLeft:     input.PadLB,
	ebiten.StandardGamepadButtonFrontTopRight:    input.PadRB,
	ebiten.StandardGamepadButtonFrontBottomLeft:  input.PadLT,
	ebiten.StandardGamepadButtonFrontBottomRight: input.PadRT,
	ebiten.StandardGamepadButtonCenterLeft:       input.PadBack,
	ebiten.StandardGamepadButtonCenterRight:      input.PadStart,
	ebiten.StandardGamepadButtonLeftStick:        input.PadLS,
	ebiten.StandardGamepadButtonRightStick:       input.PadRS,
	ebiten.StandardGamepadButtonLeftTop:          input.PadUp,
	ebiten.StandardGamepadButtonLeftBottom:       input.PadDown,
	ebiten.StandardGamepadButtonLeftLeft:         input.PadLeft,
	ebiten.StandardGamepadButtonLeftRight:        input.PadRight,
}

// pads reads whichever are plugged in now.
func pads() (all input.Pads) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		for button, key := range padButtons {
			if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
				all.Held = append(all.Held, key)
			}
		}
		stick := func(across, down ebiten.StandardGamepadAxis) geom.Vec {
			return geom.V(ebiten.StandardGamepadAxisValue(id, across), ebiten.StandardGamepadAxisValue(id, down))
		}
		all.LeftStick = all.LeftStick.Add(stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical))
		all.RightStick = all.RightStick.Add(stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical))
	}
	return all
}
