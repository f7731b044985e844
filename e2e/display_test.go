package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// display is an X server of a test's own, which the game's window fills.
type display struct {
	t      testing.TB
	env    []string
	pixels *os.File
	// watch fails the test if what draws on the display has stopped.
	watch func()
}

func startDisplay(t testing.TB) *display { return startDisplayOf(t, width, height) }

// startRoomyDisplay has room for a browser's toolbars too.
func startRoomyDisplay(t testing.TB) *display { return startDisplayOf(t, width+100, height+200) }

func startDisplayOf(t testing.TB, width, height int) *display {
	t.Helper()
	folder := t.TempDir()
	server := command(t, nil, need(t, "xvfb libgl1 libgl1-mesa-dri", "Xvfb"),
		"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	announcement, err := server.StdoutPipe()
	check(t, err)
	watch := background(t, server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		await(t, "Xvfb to say what is wrong", func() bool { watch(); return false })
	}
	pixels, err := os.OpenFile(filepath.Join(folder, "Xvfb_screen0"), os.O_RDWR, 0)
	check(t, err)
	t.Cleanup(func() { check(t, pixels.Close()) })
	return &display{t, []string{"DISPLAY=:" + strings.TrimSpace(number), "WAYLAND_DISPLAY="}, pixels, watch}
}

// awaitFrame marks the screen's last pixel, in the file that Xvfb draws into,
// and waits for the game to paint over it.
func (d *display) awaitFrame() {
	mark, pixel := []byte{0xff, 0, 0xff, 0}, make([]byte, 4)
	info, err := d.pixels.Stat()
	check(d.t, err)
	last := info.Size() - int64(len(mark))
	_, err = d.pixels.WriteAt(mark, last)
	check(d.t, err)
	await(d.t, "a frame", func() bool {
		d.watch()
		_, err := d.pixels.ReadAt(pixel, last)
		check(d.t, err)
		// Black is the server clearing a window that has not drawn yet.
		return !bytes.Equal(pixel, mark) && !bytes.HasPrefix(pixel, []byte{0, 0, 0})
	})
}

// keepDrawing opens the frame times, as awaitFrame would wait for ever on a still screen.
func (d *display) keepDrawing() {
	d.awaitFrame()
	d.key("F3")
}

func (d *display) xdotool(args ...string) { output(d.t, command(d.t, d.env, "xdotool", args...)) }

func (d *display) point(at image.Point) { d.xdotool("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y)) }

func (d *display) press() { d.xdotool("mousedown", "1") }

func (d *display) release() { d.xdotool("mouseup", "1") }

func (d *display) key(name string) { d.xdotool("key", strings.Replace(name, "Enter", "Return", 1)) }

func (d *display) write(text string) { d.xdotool("type", text) }
