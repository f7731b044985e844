package store

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var errFull = errors.New("full")

// small is local storage that has room only for short texts.
type small struct {
	Memory
	room int
}

func (s small) Write(name string, text []byte) error {
	if len(text) > s.room {
		return errFull
	}
	return s.Memory.Write(name, text)
}

// site is what a browser keeps for all the tabs of a site.
type site struct {
	table Memory
	full  bool
	local small
	tabs  []*tab
}

// tab is a mirror whose database does nothing until a test lets it.
type tab struct {
	*mirror
	site *site
	// asked is what the database has yet to do, and answers what the tab has yet to hear.
	asked, answers []func()
}

func newSite(journalRoom int) *site {
	return &site{table: Memory{}, local: small{Memory{}, journalRoom}}
}

func (s *site) open() *tab {
	b := &tab{site: s}
	b.mirror = newMirror(b, maps.Clone(s.table), s.local)
	s.tabs = append(s.tabs, b)
	return b
}

func (b *tab) close() { b.asked, b.answers = nil, nil }

func (b *tab) swap(name string, text []byte, done func([]byte, error)) {
	b.asked = append(b.asked, func() {
		was := b.site.table[name]
		if b.site.full && text != nil {
			b.answers = append(b.answers, func() { done(nil, errFull) })
			return
		}
		if b.site.table[name] = text; text == nil {
			delete(b.site.table, name)
		}
		b.answers = append(b.answers, func() {
			for _, other := range b.site.tabs {
				if other != b {
					other.answers = append(other.answers, func() { other.changed(name) })
				}
			}
			done(was, nil)
		})
	})
}

func (b *tab) read(name string, done func([]byte)) {
	b.asked = append(b.asked, func() {
		text := b.site.table[name]
		b.answers = append(b.answers, func() { done(text) })
	})
}

func next(queue *[]func()) bool {
	if len(*queue) == 0 {
		return false
	}
	do := (*queue)[0]
	*queue = (*queue)[1:]
	do()
	return true
}

func (b *tab) settle() *tab {
	for next(&b.asked) || next(&b.answers) {
		continue
	}
	return b
}

func (b *tab) put(name, text string) { _ = b.Write(name, []byte(text)) }

func contentsOf(s Store) map[string]string {
	all := map[string]string{}
	names, _ := s.Names()
	for _, name := range names {
		text, _ := s.Read(name)
		all[name] = string(text)
	}
	return all
}

func wantContents(t *testing.T, s Store, want map[string]string) {
	t.Helper()
	if got := contentsOf(s); !reflect.DeepEqual(got, want) {
		t.Errorf("the store holds %q, want %q", got, want)
	}
}

func TestAMirrorKeepsTheContract(t *testing.T) {
	keepsItsContract(t, newSite(1000).open())
	keepsItsContract(t, newSite(0).open())
}

func TestAChangeMadeAsTheTabClosesIsKept(t *testing.T) {
	s := newSite(1000)
	b := s.open()
	b.put("a", "old")
	b.put("b", "doomed")
	b.settle()
	b.put("a", "newer")
	b.put("a", "newest")
	_ = b.Delete("b")
	b.close()
	wantContents(t, s.open().settle(), map[string]string{"a": "newest"})
	wantContents(t, s.table, map[string]string{"a": "newest"})
	wantContents(t, s.local, map[string]string{})
}

func TestATextTooLongForTheJournalIsNotUndoneByAnEarlierOne(t *testing.T) {
	s, long := newSite(100), strings.Repeat("x", 200)
	b := s.open()
	b.put("a", "short")
	b.put("a", long)
	for next(&b.asked) {
		continue
	}
	b.close()
	wantContents(t, s.open().settle(), map[string]string{"a": long})
}

func TestATabSeesAnothersChangeAtOnceAndKeepsSeeingIt(t *testing.T) {
	s := newSite(1000)
	first, second := s.open(), s.open()
	first.put("a", "one")
	wantContents(t, second, map[string]string{"a": "one"})
	first.settle()
	wantContents(t, second.settle(), map[string]string{"a": "one"})
}

func TestATabThatLagsKeepsWhatItWritesOver(t *testing.T) {
	s := newSite(1000)
	first, lagging := s.open(), s.open()
	first.put("a", "unseen")
	first.settle()
	lagging.put("a", "blind")
	lagging.close()
	wantContents(t, s.open().settle(), map[string]string{"a": "blind", Displaced("a", []byte("unseen")): "unseen"})
}

func TestAFullDatabaseIsReportedOnlyWhileSomethingWouldBeLost(t *testing.T) {
	s, long := newSite(100), strings.Repeat("x", 200)
	b := s.open()
	s.full = true
	if b.put("a", "in the journal"); b.settle().Flush() != nil {
		t.Error("a change that is safe was reported")
	}
	if b.put("b", long); !errors.Is(b.settle().Flush(), errFull) {
		t.Error("a change that is only in memory was not reported")
	}
	s.full = false
	if err := b.settle().Flush(); err != nil {
		t.Errorf("with room again, %v", err)
	}
	wantContents(t, s.table, map[string]string{"a": "in the journal", "b": long})
}

func TestMovingInLosesNothingWhereverItIsCutShort(t *testing.T) {
	want := map[string]string{"a": "one", "b": "two", "empty": ""}
	for steps := range 8 {
		s, old := newSite(0), Memory{}
		for name, text := range want {
			old[name] = []byte(text)
		}
		b := s.open()
		b.moveIn(old)
		wantContents(t, b, want)
		for range steps {
			_ = next(&b.answers) || next(&b.asked)
		}
		b.close()
		again := s.open()
		again.moveIn(old)
		again.settle()
		wantContents(t, s.table, want)
		wantContents(t, old, map[string]string{})
	}
}

func TestMovingInReplacesNothing(t *testing.T) {
	b := newSite(1000).open()
	b.put("a", "new")
	b.moveIn(Memory{"a": []byte("from an old tab")})
	wantContents(t, b.settle(), map[string]string{"a": "new", Displaced("a", []byte("from an old tab")): "from an old tab"})
}

// Each write adds to the text that its tab read, so a text is kept if some stored text starts with it.
func TestNoOrderOfTabsAndClosingsLosesAWrite(t *testing.T) {
	for seed := range uint64(1000) {
		random, s := rand.New(rand.NewPCG(seed, 1)), newSite(1<<20)
		tabs, written := []*tab{s.open(), s.open()}, []string{}
		for step := range 60 {
			i := random.IntN(len(tabs))
			switch b := tabs[i]; random.IntN(9) {
			case 0, 1:
				name := fmt.Sprint(random.IntN(2))
				text, _ := b.Read(name)
				written = append(written, fmt.Sprintf("%s%d,", text, step))
				b.put(name, written[len(written)-1])
			case 2:
				for next(&b.answers) { // what it has displaced is rescued only once it hears of that
					continue
				}
				b.close()
				tabs[i] = s.open()
			case 3:
				s.full = random.IntN(3) == 0
				_ = b.Flush()
			default:
				_ = next(&b.asked) && next(&b.answers) || next(&b.answers)
				for len(b.answers) > 0 && random.IntN(4) > 0 {
					next(&b.answers)
				}
			}
		}
		s.full = false
		for _, b := range tabs {
			_ = b.settle().Flush()
			b.settle()
		}
		kept := slices.Collect(maps.Values(contentsOf(s.open().settle())))
		for _, text := range written {
			if !slices.ContainsFunc(kept, func(later string) bool { return strings.HasPrefix(later, text) }) {
				t.Fatalf("with seed %d, %q is in none of %q", seed, text, kept)
			}
		}
	}
}
