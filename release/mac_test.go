package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// macProgram is the least program, as Go's linker leaves it: signed for arm64, and not for amd64.
func macProgram(t *testing.T, arch string) []byte {
	t.Helper()
	folder := t.TempDir()
	if err := (files{"main.go": []byte("package main\nfunc main() {}")}).write(folder); err != nil {
		t.Fatal(err)
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-ldflags=-s -w", "-o", "program", "main.go")
	build.Dir, build.Env = folder, append(os.Environ(), "CGO_ENABLED=0", "GOOS=darwin", "GOARCH="+arch)
	said, err := build.CombinedOutput()
	program, _ := os.ReadFile(filepath.Join(folder, "program"))
	if err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	return program
}

// signedSlots reads a signature as the kernel's cs_blobs.h lays it out. Slots from 0 up
// are the hashes of the program's pages, and those below are of its bundle's files.
func signedSlots(t *testing.T, program []byte) (slot func(int) [sha256.Size]byte, pages [][]byte) {
	t.Helper()
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		t.Fatal(err)
	}
	const codeSignature, adHoc = 0x1d, 2
	word := func(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }
	for _, load := range file.Loads {
		if raw := load.Raw(); file.ByteOrder.Uint32(raw) == codeSignature {
			start := file.ByteOrder.Uint32(raw[8:])
			directory := program[int(start)+word(program[start:], 16):]
			if flags, bundleSlots, limit := word(directory, 12), word(directory, 24), word(directory, 32); flags != adHoc || bundleSlots < 3 || limit != int(start) {
				t.Fatalf("the signature has the flags %#x and %d slots for its bundle, and covers %d bytes of %d", flags, bundleSlots, limit, start)
			}
			slot = func(i int) [sha256.Size]byte { return [sha256.Size]byte(directory[word(directory, 16)+i*sha256.Size:]) }
			return slot, slices.Collect(slices.Chunk(program[:start], 1<<directory[39]))
		}
	}
	t.Fatal("the program has no signature")
	return nil, nil
}

func TestTheSignatureOfAMacBundleCoversAllOfIt(t *testing.T) {
	for _, arch := range []string{"arm64", "amd64"} {
		bundle, err := bundleForMac(macProgram(t, arch), files{"web/index.html": []byte("page")})
		if err != nil {
			t.Fatal(err)
		}
		take := func(name string) []byte {
			defer delete(bundle, "Busbar.app/Contents/"+name)
			return bundle["Busbar.app/Contents/"+name]
		}
		program, info, seal := take("MacOS/busbar"), take("Info.plist"), take("_CodeSignature/CodeResources")
		slot, pages := signedSlots(t, program)
		for i, page := range pages {
			if slot(i) != sha256.Sum256(page) {
				t.Fatalf("%s: page %d is not the one that was signed", arch, i)
			}
		}
		if slot(-1) != sha256.Sum256(info) || slot(-3) != sha256.Sum256(seal) {
			t.Errorf("%s: the signature is not of this Info.plist and this seal", arch)
		}
		if err := xml.Unmarshal(seal, new(struct{})); err != nil || len(bundle) != 2 {
			t.Errorf("%s: the seal is over %d files: %v", arch, len(bundle), err)
		}
		for name, data := range bundle {
			hash := sha256.Sum256(data)
			entry := strings.TrimPrefix(name, "Busbar.app/Contents/") + "</key><dict><key>hash2</key><data>" + base64.StdEncoding.EncodeToString(hash[:])
			if !bytes.Contains(seal, []byte("<key>"+entry)) {
				t.Errorf("%s: %s is not in the seal:\n%s", arch, name, seal)
			}
		}
	}
}
