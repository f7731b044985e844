package cli

import (
	"os"
	"strings"
	"testing"

	"busbar/internal/site/levelfile"
)

func TestGenerateWritesAWorkingSiteThatDependsOnItsSeed(t *testing.T) {
	t.Chdir(t.TempDir())
	if stdout, stderr, status := busbar("generate", "--parts", "300", "--seed", "7", "-o", "site.json"); status != 0 || stdout+stderr != "" {
		t.Fatalf("status %d, with the output %q", status, stdout+stderr)
	}
	w, err := levelfile.Load("site.json", nil)
	if err != nil {
		t.Fatal(err)
	}
	if w.PartCount() != 300 || w.Devices() == 0 || w.InService() != w.Devices() {
		t.Errorf("%d parts, with %d of %d devices in service", w.PartCount(), w.InService(), w.Devices())
	}
	file, _ := os.ReadFile("site.json")
	for seed, same := range map[string]bool{"7": true, "8": false} {
		if stdout, _, _ := busbar("generate", "--parts", "300", "--seed", seed); (stdout == string(file)) != same {
			t.Errorf("seed %s: want the same site to be %v", seed, same)
		}
	}
	if stdout, stderr, _ := busbar("generate", "--services"); !strings.Contains(stdout, `"uses": ["recorder"]`) {
		t.Errorf("with --services, no device uses a recorder: %s", stderr)
	}
	fails(t, "open nowhere/site.json", "generate", "-o", "nowhere/site.json")
}
