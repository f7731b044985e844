package journal

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const firstBlock = "jetstream/$G/streams/ROOMS/msgs/1.blk"

// harm changes a file at an offset. Nil is a file that is gone.
type harm struct {
	name string
	do   func(data []byte, at int, random *rand.Rand) []byte
}

var (
	flip = harm{"a flipped bit", func(data []byte, at int, random *rand.Rand) []byte {
		data[at] ^= 1 << random.IntN(8)
		return data
	}}
	zero = harm{"a zeroed sector", func(data []byte, at int, _ *rand.Rand) []byte {
		clear(data[at/512*512 : min(at/512*512+512, len(data))])
		return data
	}}
	scribble = harm{"a scribble", func(data []byte, at int, random *rand.Rand) []byte {
		for i := range data[at:min(at+1+random.IntN(700), len(data))] {
			data[at+i] ^= byte(1 + random.IntN(255))
		}
		return data
	}}
	cut    = harm{"a cut", func(data []byte, at int, _ *rand.Rand) []byte { return data[:at] }}
	remove = harm{"a deletion", func([]byte, int, *rand.Rand) []byte { return nil }}
)

func (f files) harmed(path string, h harm, at int, random *rand.Rand) files {
	harmed := maps.Clone(f)
	if harmed[path] = h.do(bytes.Clone(f[path]), at, random); harmed[path] == nil {
		delete(harmed, path)
	}
	return harmed
}

// wantLog checks that a log has all that can still be read in some files, and owns up if that is not all.
func (s *sample) wantLog(t *testing.T, found files, name string, contents Contents, err error) (lost bool) {
	t.Helper()
	readable := slices.DeleteFunc(slices.Clone(s.written[name]), func(text string) bool { return !s.isIntact(text, found) })
	want := sinceSnapshot(readable)
	if want == nil {
		if !errors.Is(err, ErrLost) {
			t.Errorf("%s has no snapshot left, and gave %v", name, err)
		}
		return true
	}
	lost = !slices.Equal(want, sinceSnapshot(s.written[name]))
	gaps := slices.ContainsFunc(contents.Records, func(record []byte) bool { return record == nil })
	if got := textsOf(contents); err != nil || !slices.Equal(got, want) || lost && (contents.Lost.IsZero() || !gaps) {
		t.Errorf("%s has %.14q, lost at %v: %v\nwant %.14q", name, got, contents.Lost, err, want)
	}
	if !contents.Lost.IsZero() && s.isUntouched(name, found) {
		t.Errorf("%s is said to have lost records, and none of its own was touched", name)
	}
	return lost
}

// wantOpens opens damaged files as a server would, and then again, when there must be nothing more to mend.
func (s *sample) wantOpens(t *testing.T, found files) {
	t.Helper()
	path := found.write(t)
	for _, again := range []bool{false, true} {
		store, said := openHeard(t, path)
		for name := range s.written {
			_, contents, err := store.Claim(name)
			if lost := s.wantLog(t, found, name, contents, err); lost && !again && !said.has(`level=ERROR msg="a room has lost records" room=`+name) {
				t.Errorf("the loss to %s is not in the log:\n%s", name, said)
			}
		}
		if _, posted := store.Notices()[postedLog]; !posted && s.isUntouched(postedLog, found) {
			t.Error("a notice is gone")
		}
		if store.Close(); said.has("level=ERROR") == again {
			t.Errorf("the log says, with again=%v:\n%s", again, said)
		}
	}
	if kept, _ := filepath.Glob(filepath.Join(path, "damaged", "*")); len(kept) != 1 || !maps.EqualFunc(readFiles(t, kept[0]), found, bytes.Equal) {
		t.Errorf("the files are not kept as they were found, in %v", kept)
	}
}

func TestDamageAtAnyOffsetIsFoundAndCostsOnlyTheRecordsThatItHit(t *testing.T) {
	t.Parallel()
	s, random := newSample(t, "").crashed(), rand.New(rand.NewPCG(1, 1))
	path, size := s.files.write(t), len(s.files[firstBlock])
	for at := 0; at < size && !t.Failed(); at += 1 + random.IntN(24) {
		h := []harm{flip, flip, zero, scribble}[random.IntN(4)]
		found := s.files.harmed(firstBlock, h, at, random)
		must(t, os.WriteFile(filepath.Join(path, firstBlock), found[firstBlock], 0o600))
		surveyed, err := surveyFolder(folder(path))
		if must(t, err); !surveyed.report(quiet) {
			t.Error("it is not found")
		}
		for name := range s.written {
			contents, err := surveyed.contents(name)
			s.wantLog(t, found, name, contents, err)
		}
		if t.Failed() {
			t.Logf("that is of %s at %d of %d", h.name, at, size)
		}
	}
}

func TestDamageToAnyFileIsLoggedKeptAndMended(t *testing.T) {
	t.Parallel()
	s, random := newSample(t, strings.Repeat("x", largestInline)), rand.New(rand.NewPCG(2, 2))
	for _, path := range slices.Sorted(maps.Keys(s.files)) {
		harms := []harm{flip, zero}
		if strings.HasSuffix(path, ".blk") {
			harms = append(harms, scribble, cut, remove)
		}
		for _, h := range harms {
			at, from := random.IntN(len(s.files[path])), s
			if path == firstBlock && h.name != flip.name {
				from = s.crashed()
			}
			found := from.files.harmed(path, h, at, random)
			t.Run(fmt.Sprint(h.name, " at ", at, " of ", path), func(t *testing.T) { from.wantOpens(t, found) })
		}
	}
}

func TestDamageToAFolderOfTheFirstReleaseIsMendedToo(t *testing.T) {
	t.Parallel()
	s, random := newSample(t, "").crashed(), rand.New(rand.NewPCG(3, 3))
	delete(s.files, "jetstream/$G/receipts")
	last := s.written["site.1"][len(s.written["site.1"])-1]
	found := s.files.harmed(firstBlock, flip, bytes.Index(s.files[firstBlock], []byte(last)), random)
	store, _ := openHeard(t, found.write(t))
	defer store.Close()
	for name, written := range s.written {
		_, contents, err := store.Claim(name)
		want := slices.DeleteFunc(slices.Clone(sinceSnapshot(written)), func(text string) bool { return text == last })
		if got := textsOf(contents); err != nil || !slices.Equal(got, want) || name == "site.1" && contents.Lost.IsZero() {
			t.Errorf("%s has %q, lost at %v: %v", name, got, contents.Lost, err)
		}
	}
}

func TestWhatACrashLeavesIsNoDamage(t *testing.T) {
	t.Parallel()
	s := newSample(t, "").crashed()
	for _, size := range []int{0, 3, 40} {
		found := maps.Clone(s.files)
		found[firstBlock] = slices.Concat(s.files[firstBlock], s.files[firstBlock][:size])
		path := found.write(t)
		store, said := openHeard(t, path)
		for name, written := range s.written {
			must(t, claim(t, store, name, sinceSnapshot(written)...).Append(records("more")))
			claim(t, store, name, slices.Concat(sinceSnapshot(written), []string{"more"})...)
		}
		if _, _, err := store.Claim(expiredLog); !errors.Is(err, ErrNotFound) {
			t.Errorf("a log that had expired gave %v", err)
		}
		store.Close()
		if _, err := os.Stat(filepath.Join(path, "damaged")); err == nil || said.has("level=ERROR") {
			t.Errorf("an unfinished write of %d bytes was taken for damage:\n%s", size, said)
		}
	}
}

func TestDamageWhileTheServerRunsIsMendedWithNoRestart(t *testing.T) {
	t.Parallel()
	s, random := newSample(t, ""), rand.New(rand.NewPCG(4, 4))
	for _, h := range []harm{flip, zero, cut} {
		path := s.files.write(t)
		store, said := openHeard(t, path)
		at := bytes.Index(s.files[firstBlock], []byte(s.written["site.2"][7]))
		found := s.files.harmed(firstBlock, h, at, random)
		must(t, os.WriteFile(filepath.Join(path, firstBlock), found[firstBlock], 0o600))
		if h.name != cut.name { // as a disk's own decay changes no date
			must(t, os.Chtimes(filepath.Join(path, firstBlock), time.Time{}, time.Unix(1, 0)))
		}
		for name := range s.written { // the first may still be read from NATS's cache
			_, _ = claimOnceUp(t, store, name)
		}
		for name := range s.written {
			contents, err := claimOnceUp(t, store, name)
			s.wantLog(t, found, name, contents, err)
		}
		if store.Close(); !said.has("level=ERROR msg=\"the data folder was damaged") {
			t.Errorf("after %s the log says:\n%s", h.name, said)
		}
	}
}

func TestACrashDuringARebuildLosesNothingMore(t *testing.T) {
	t.Parallel()
	s := newSample(t, "")
	found := s.files.harmed(firstBlock, zero, len(s.files[firstBlock])/2, nil)
	for _, draftIsDone := range []bool{false, true} {
		f := folder(found.write(t))
		surveyed, err := surveyFolder(f)
		if must(t, err, f.draft().fill(t.Context(), surveyed, quiet)); draftIsDone {
			_, err = f.setAside()
		} else {
			err = os.Truncate(f.draft().path(firstBlock), 100)
		}
		must(t, err)
		store := openFolder(t, string(f))
		for name := range s.written {
			_, contents, err := store.Claim(name)
			s.wantLog(t, found, name, contents, err)
		}
		store.Close()
	}
}

func TestALossIsRememberedPastASnapshot(t *testing.T) {
	t.Parallel()
	s := newSample(t, "")
	at := bytes.Index(s.files[firstBlock], []byte(s.written["site.2"][7]))
	store := openFolder(t, s.files.harmed(firstBlock, zero, at, nil).write(t))
	defer store.Close()
	log, before, err := store.Claim("site.2")
	must(t, err, log.Replace([]byte("afresh"), nil))
	if _, after, err := store.Claim("site.2"); err != nil || before.Lost.IsZero() || !after.Lost.Equal(before.Lost) || len(after.Records) > 0 {
		t.Errorf("a loss at %v became %+v: %v", before.Lost, after, err)
	}
}

func TestDamagedFolderOfALaterServerIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	s := newSample(t, "")
	const receipts = "jetstream/$G/receipts"
	found := s.files.harmed(firstBlock, zero, 0, nil)
	found[receipts] = receipt{name: receiptsTitle, sequence: receiptsVersion + 1}.encode()
	path := found.write(t)
	if _, err := Embedded(path, quiet); !errors.Is(err, errLater) || !maps.EqualFunc(readFiles(t, path), found, bytes.Equal) {
		t.Errorf("it gave %v, or changed a file", err)
	}
}
