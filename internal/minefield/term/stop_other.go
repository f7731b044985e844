//go:build !unix && !js

package term

import "os"

// With no job control there is no signal to stop on, and Ctrl+Z only pauses.
var stops []os.Signal

func stop() {}
