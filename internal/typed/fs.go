package typed

import (
	"io/fs"
)

// ErrTooLarge is the cause for a file that is past MaxBytes.
var ErrTooLarge = errTooLarge

// ReadFrom is ReadFile for a file that was dropped on the window.
func ReadFrom(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err == nil && info.Size() > MaxBytes {
		return nil, &Error{File: name, Err: ErrTooLarge}
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, &Error{File: name, Err: err}
	}
	return data, nil
}
