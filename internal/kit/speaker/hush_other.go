//go:build !linux && !js

package speaker

func hush() {}
