package journal

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// files is what a data folder stores, by path.
type files map[string][]byte

func readFiles(t *testing.T, path string) files {
	t.Helper()
	read, root := files{}, os.DirFS(path)
	must(t, fs.WalkDir(root, "jetstream", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			read[name], err = fs.ReadFile(root, name)
		}
		return err
	}))
	return read
}

func (f files) write(t *testing.T) (path string) {
	t.Helper()
	path = t.TempDir()
	for name, data := range f {
		name = filepath.Join(path, name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, data, 0o600))
	}
	return path
}

// sample is a folder in which logs have taken turns to write, one text to a message.
type sample struct {
	files files
	// written has each log's snapshots and records, in order.
	written map[string][]string
}

const postedLog, expiredLog = "holdem.3", "site.old"

// newSample pads one log's last snapshot, which may make that an object.
func newSample(t *testing.T, padding string) *sample {
	t.Helper()
	s, path := &sample{written: map[string][]string{}}, t.TempDir()
	store := openFolder(t, path)
	_, err := store.Create(expiredLog, []byte("old"))
	must(t, err)
	logs := map[string]*Log{}
	for turn := range 10 {
		for _, name := range []string{"site.0", "site.1", "site.2", postedLog} {
			text := fmt.Sprintf("record %d of %s", turn, name)
			switch {
			case turn == 0:
				text = "snapshot of " + name
				logs[name], err = store.Create(name, []byte(text))
			case turn == 5 && name == "site.0":
				text = "snapshot again" + padding
				err = logs[name].Replace([]byte(text), nil)
			default:
				err = logs[name].Append(records(text))
			}
			must(t, err)
			s.written[name] = append(s.written[name], text)
		}
	}
	_, err = store.Expire(expiredLog, time.Now())
	must(t, err, logs[postedLog].Post([]byte("{}")))
	store.Close()
	s.files = readFiles(t, path)
	return s
}

// crashed lacks the indexes that a clean stop writes.
func (s *sample) crashed() *sample {
	crashed := &sample{maps.Clone(s.files), s.written}
	maps.DeleteFunc(crashed.files, func(path string, _ []byte) bool { return filepath.Base(path) == "index.db" })
	return crashed
}

// isUnchanged reports whether some messages of a block are as they were. It goes by the sizes alone, and so not by the code under test.
func (s *sample) isUnchanged(block string, found files, among func(message []byte) bool) bool {
	was, is := s.files[block], found[block]
	for start := 0; start < len(was); {
		end := start + int(binary.LittleEndian.Uint32(was[start:])<<1>>1)
		if among(was[start:end]) && (end > len(is) || !bytes.Equal(was[start:end], is[start:end])) {
			return false
		}
		start = end
	}
	return true
}

const objectsBlock = "jetstream/$G/streams/OBJ_LARGE/msgs/1.blk"

func (s *sample) isIntact(text string, found files) bool {
	if len(text) > largestInline {
		return s.isUnchanged(firstBlock, found, holds(objectHeader)) && s.isUnchanged(objectsBlock, found, holds(""))
	}
	return s.isUnchanged(firstBlock, found, holds(text))
}

func (s *sample) isUntouched(name string, found files) bool {
	return !slices.ContainsFunc(s.written[name], func(text string) bool { return !s.isIntact(text, found) })
}

func holds(text string) func([]byte) bool {
	return func(message []byte) bool { return bytes.Contains(message, []byte(text)) }
}

// sinceSnapshot is nil if there is none.
func sinceSnapshot(texts []string) []string {
	for i, text := range slices.Backward(texts) {
		if strings.HasPrefix(text, "snapshot") {
			return texts[i:]
		}
	}
	return nil
}

func textsOf(contents Contents) (texts []string) {
	for _, text := range slices.Concat([][]byte{contents.Snapshot}, contents.Records) {
		if text != nil {
			texts = append(texts, string(text))
		}
	}
	return texts
}

// heard is what a store has logged.
type heard struct {
	mu   sync.Mutex
	text strings.Builder
}

func (h *heard) Write(line []byte) (int, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.text.Write(line)
}

func (h *heard) String() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.text.String()
}

func (h *heard) has(text string) bool { return strings.Contains(h.String(), text) }

func openHeard(t *testing.T, path string) (*Store, *heard) {
	t.Helper()
	said := &heard{}
	store, err := Embedded(path, slog.New(slog.NewTextHandler(said, nil)))
	must(t, err)
	return store, said
}

// eventually's limit only ends a test that has hung.
func eventually(t *testing.T, what string, so func() bool) {
	t.Helper()
	for began := time.Now(); !so(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func claimOnceUp(t *testing.T, store *Store, name string) (contents Contents, err error) {
	t.Helper()
	eventually(t, "the store is up", func() bool {
		_, contents, err = store.Claim(name)
		return !errors.Is(err, ErrDown)
	})
	return contents, err
}
