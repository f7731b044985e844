package window

import (
	"syscall"
	"unsafe"
)

// prefersCalm reports whether "Animation effects" is off in the system's settings.
func prefersCalm() bool {
	const getClientAreaAnimation = 0x1042
	var animated int32
	ok, _, _ := syscall.NewLazyDLL("user32.dll").NewProc("SystemParametersInfoW").Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return ok != 0 && animated == 0
}
