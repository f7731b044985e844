// Package e2e tests the game as it is shipped: the binary in a window, and the
// web bundle in a browser.
//
// The window needs Xvfb and xdotool. The browser is Chromium or Chrome, from
// PATH or $CHROMIUM, and one test also runs in Firefox and WebKitGTK.
// A test that lacks its program is skipped, unless CI=true.
package e2e
