package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// draftPattern names a file that is still being written.
const draftPattern = ".busbar-*.draft"

// WriteFile replaces a file whole, or not at all. The data reaches the disk
// under another name first, so a kill at any moment leaves the old file or the new.
func WriteFile(path string, data []byte, mode fs.FileMode) error {
	draft, err := writeDraft(filepath.Dir(path), data, mode)
	if err != nil {
		return err
	}
	if err = os.Rename(draft, path); err != nil {
		_ = os.Remove(draft) // the first error is the one to report
	}
	return err
}

// writeDraft returns the path of a new file that has reached the disk.
func writeDraft(folder string, data []byte, mode fs.FileMode) (string, error) {
	draft, err := os.CreateTemp(folder, draftPattern)
	if err != nil {
		return "", err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to report
		return "", err
	}
	return draft.Name(), nil
}
