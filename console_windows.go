package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// A release is linked to open no console of its own. When it is run from one, it borrows that to print in.
func init() {
	const parentProcess = ^uint32(0)
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)); attached == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil { // one that is redirected works already
			*stream, _ = os.OpenFile("CONOUT$", os.O_RDWR, 0) // if it fails, there is nowhere to say so
		}
	}
}
