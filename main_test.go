//go:build !js && !headless

package main

import (
	"os"
	"testing"
)

func TestFileDialogsStartWhereAPlayerCanSave(t *testing.T) {
	home, err := os.UserHomeDir()
	if err != nil {
		t.Skip(err)
	}
	project := t.TempDir()
	for startedIn, want := range map[string]string{project: project, "/": home} {
		if t.Chdir(startedIn); firstFolder() != want {
			t.Errorf("started in %s, dialogs open in %s, want %s", startedIn, firstFolder(), want)
		}
	}
}
