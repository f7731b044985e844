//go:build !js

package speaker

import "time"

const buffer = 50 * time.Millisecond

func hiding() <-chan bool { return nil }
