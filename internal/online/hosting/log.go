//go:build !js

package hosting

import (
	"errors"
	"os"
)

const largestLog = 1 << 20

// logFile is the path of the server's log, since a game has no console. It is made only when there is something to say.
type logFile string

// Write starts a new file once one is full, and keeps the last.
func (l logFile) Write(line []byte) (int, error) {
	if info, err := os.Stat(string(l)); err == nil && info.Size() >= largestLog {
		if err := os.Rename(string(l), string(l)+".old"); err != nil {
			return 0, err
		}
	}
	file, err := os.OpenFile(string(l), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return 0, err
	}
	n, err := file.Write(line)
	return n, errors.Join(err, file.Close())
}
