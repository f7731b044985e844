//go:build !js

package profile

import (
	"bytes"
	"testing"

	"busbar/internal/store"
)

func TestAFolderHoldsAllThatAnExportDoes(t *testing.T) {
	folder, file := store.Folder(t.TempDir()), furnished(t, store.Memory{}).Export()
	wantImport(t, Open(folder), file, 5)
	if again := Open(folder).Export(); !bytes.Equal(again, file) {
		t.Errorf("the folder gave back\n%s", again)
	}
}
