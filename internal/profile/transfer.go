package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"busbar/internal/store"
)

const exportKind = "busbar progress"

// export is the file that carries a profile from one place to another.
type export struct {
	Kind    string                     `json:"kind"`
	Version int                        `json:"version"`
	Records map[string]json.RawMessage `json:"records"`
	// Unread holds, byte for byte, what is damaged or from a newer version.
	Unread map[string][]byte `json:"unread,omitempty"`
}

var errUnknown = errors.New("is nothing that Busbar saves")

// vet opens a stored text as whatever its name says that it is.
func vet(name string, text []byte) (record, error) {
	var open func(record) error
	switch {
	case !store.IsName(name) || strings.HasPrefix(name, asidePrefix+onlineName):
		return record{}, errUnknown
	case name == settingsName:
		open = tried(openSettings)
	case strings.HasPrefix(name, starsPrefix):
		open = tried(decode[award])
	case strings.HasPrefix(name, gamePrefix):
		open = tried(openGame)
	case strings.HasPrefix(name, runPrefix):
		open = tried(openRun)
	case strings.HasPrefix(name, minesGamePrefix):
		open = tried(openMinesGame)
	case strings.HasPrefix(name, minesTimePrefix):
		open = tried(openMinesTime)
	case name == minesOptionsName:
		open = tried(openMinesOptions)
	case holdemOpener(name) != nil:
		open = holdemOpener(name)
	case strings.HasPrefix(name, asidePrefix):
		return record{}, errDamaged
	default:
		return record{}, errUnknown
	}
	r, err := unseal(text)
	if err != nil {
		return record{}, err
	}
	return r, open(r)
}

func tried[T any](open func(record) (T, error)) func(record) error {
	return func(r record) error {
		_, err := open(r)
		return err
	}
}

// Export returns everything, saved or not, as one text file for Import.
func (p *Profile) Export() []byte {
	all := export{exportKind, version, map[string]json.RawMessage{}, map[string][]byte{}}
	p.flush() // which parts an unsaved game from another copy's, so that both are listed
	for _, name := range p.names("") {
		text, err := p.store.Read(name)
		if waiting, ok := p.unsaved[name]; ok {
			text = waiting.text()
		} else if err != nil {
			p.notice(NotSaving, "")
			continue
		}
		if r, err := vet(name, text); err == nil {
			all.Records[name] = r.text()
		} else if !errors.Is(err, errUnknown) {
			all.Unread[name] = text
		}
	}
	var file bytes.Buffer
	_ = json.Indent(&file, encode(all), "", "  ") // what was just encoded is well formed
	return append(file.Bytes(), '\n')
}

// Import adds an exported file's records to what is here, and counts those
// that were new. It replaces nothing: a game that differs from the one with its
// ID gets a new ID, and settings are taken only if none have been saved. On an
// error nothing has changed.
func (p *Profile) Import(file []byte) (records int, err error) {
	incoming, err := readExport(file)
	if err != nil {
		return 0, err
	}
	games := p.gameSums()
	for _, name := range slices.Sorted(maps.Keys(incoming)) {
		next := pending{record: incoming[name]}
		_, taken := p.get(name)
		if strings.HasPrefix(name, gamePrefix) {
			next.rename = new(Game).rename
			if taken && !games[next.Sum] {
				name = next.rename()
			}
			taken = games[next.Sum]
		}
		if taken {
			continue
		}
		p.unsaved[name] = next
		records++
		if name == settingsName {
			p.loadSettings()
		}
	}
	p.flush()
	return records, nil
}

func (p *Profile) gameSums() map[uint32]bool {
	sums := map[uint32]bool{}
	for _, name := range p.names(gamePrefix) {
		if r, ok := p.get(name); ok {
			sums[r.Sum] = true
		}
	}
	return sums
}

func readExport(file []byte) (map[string]record, error) {
	var all export
	switch err := parse(file, &all); {
	case errors.Is(err, errNewer):
		return nil, fmt.Errorf("the file %w", err)
	case all.Kind != exportKind && !bytes.Contains(file, []byte(exportKind)):
		return nil, errors.New("the file is not an export of Busbar progress")
	case err != nil || all.Kind != exportKind || all.Records == nil:
		return nil, errors.New("the file is damaged or cut short")
	}
	records := map[string]record{}
	for name, text := range all.Unread {
		// What an older Busbar could not read, this one may.
		if r, err := vet(name, text); err == nil {
			records[name] = r
		}
	}
	for _, name := range slices.Sorted(maps.Keys(all.Records)) {
		r, err := vet(name, all.Records[name])
		if err != nil {
			return nil, fmt.Errorf("the file's record %.80q %w", name, err)
		}
		records[name] = r
	}
	return records, nil
}
