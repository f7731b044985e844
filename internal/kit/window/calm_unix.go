//go:build unix

package window

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// prefersCalm asks macOS or GNOME whether motion is reduced. Where neither answers, it is not.
func prefersCalm() bool {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	question, yes := exec.CommandContext(ctx, "gsettings", "get", "org.gnome.desktop.interface", "enable-animations"), "false"
	if runtime.GOOS == "darwin" {
		question, yes = exec.CommandContext(ctx, "defaults", "read", "com.apple.universalaccess", "reduceMotion"), "1"
	}
	answer, err := question.Output()
	return err == nil && strings.TrimSpace(string(answer)) == yes
}
