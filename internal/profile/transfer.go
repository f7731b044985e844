package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"busbar/sim/usererr"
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

// vetShared is vet for a record that may be in an export.
func vetShared(name string, text []byte) (record, error) {
	if f, _ := familyOf(strings.TrimPrefix(name, asidePrefix)); f.private || f.describe == nil {
		return record{}, errUnknown
	}
	r, _, err := vet(name, text)
	return r, err
}

// Export returns everything, saved or not, as one text file for Import. It leaves out the bin.
func (p *Profile) Export() []byte {
	all := export{exportKind, version, map[string]json.RawMessage{}, map[string][]byte{}}
	p.Retry() // which parts an unsaved game from another copy's, so that both are listed
	for _, name := range p.names("") {
		text, found := p.text(name)
		if !found {
			continue
		}
		if r, err := vetShared(name, text); err == nil {
			all.Records[name] = r.text()
		} else if !errors.Is(err, errUnknown) {
			all.Unread[name] = text
		}
	}
	var file bytes.Buffer
	_ = json.Indent(&file, encode(all), "", "  ") // what was just encoded is well formed
	return append(file.Bytes(), '\n')
}

// Tally is what an import did with a file's records.
type Tally struct {
	// Taken were new here, or further on than what was here.
	Taken int
	// Binned counts the versions, from here or from the file, that gave way to another.
	Binned int
	// Over were in hand in the file, and have ended here. Unread are damaged or from a newer version.
	Over, Unread int
	// Settings is whether the file's took the place of those that were saved here.
	Settings bool
}

// Import adds an exported file's records to what is here. A game that differs from the one with its ID is kept
// beside it. Where only one version can be in hand, the other goes to the bin. On an error nothing has changed.
func (p *Profile) Import(file []byte) (Tally, error) {
	incoming, unread, err := readExport(file)
	if err != nil {
		return Tally{}, err
	}
	p.Retry()
	in := importer{Profile: p, tally: Tally{Unread: unread}, runs: p.Runs(), forks: map[uint32]bool{}}
	for _, name := range p.names("") {
		if f, _ := familyOf(name); f.forks != nil {
			there, _ := p.get(name) // what does not open matches nothing
			in.forks[there.Sum] = true
		}
	}
	told := len(p.newlyBinned)
	for _, name := range slices.Sorted(maps.Keys(incoming)) {
		in.add(name, incoming[name])
	}
	in.tally.Binned, p.newlyBinned = len(p.newlyBinned)-told, p.newlyBinned[:told]
	p.Retry()
	return in.tally, nil
}

// importer is an import under way.
type importer struct {
	*Profile
	tally Tally
	// runs, and the sums of the records that may have changed their names, are from before the import.
	runs  []Run
	forks map[uint32]bool
}

func (in *importer) add(name string, r record) {
	f, id := familyOf(name)
	there, taken := in.get(name)
	switch {
	case taken && (there.Sum == r.Sum || f.numbered), f.canFork(r) && in.forks[r.Sum], in.hasRun(name, r):
		return
	case in.isOver(name, r):
		in.tally.Over++
		return
	case f.canFork(r):
		if taken {
			name = sibling(name)
		}
		in.queue(name, pending{text: r.text(), guarded: true, rename: func() string { return sibling(name) }})
	case taken && !f.preferences && (f.progress == nil || f.progress(r) <= f.progress(there)):
		in.bin(map[string][]byte{name: r.text()}, Imported)
		return
	default:
		if f.inHand != "" {
			in.binRecords([]string{f.inHand + id}, Imported)
		}
		if taken {
			in.binRecords([]string{name}, Imported)
			in.tally.Settings = in.tally.Settings || name == settingsName
		}
		in.replace(name, r.text())
		in.followSettings(name)
	}
	in.tally.Taken++
}

// hasRun finds a run that is here under another name.
func (in *importer) hasRun(name string, r record) bool {
	if !strings.HasPrefix(name, runPrefix) {
		return false
	}
	run, _ := openRun(r) // the file has been vetted
	return slices.ContainsFunc(in.runs, run.isSameAs)
}

// isOver reports whether a game in hand has ended here.
func (in *importer) isOver(name string, r record) bool {
	f, id := familyOf(name)
	if f.ending == "" || f.canFork(r) {
		return false
	}
	if _, over := in.get(f.ending + id); over || f.ending != runPrefix {
		return over
	}
	game, _ := openGame(r) // the file has been vetted
	return slices.ContainsFunc(in.runs, func(run Run) bool { return run.follows(game) })
}

func readExport(file []byte) (records map[string]record, unread int, err error) {
	var all export
	switch err := parse(file, &all); {
	case errors.Is(err, errNewer):
		return nil, 0, usererr.Errorf("the file %w", err)
	case all.Kind != exportKind && !bytes.Contains(file, []byte(exportKind)):
		return nil, 0, errors.New("the file is not an export of Busbar progress")
	case err != nil || all.Kind != exportKind || all.Records == nil:
		return nil, 0, errors.New("the file is damaged or cut short")
	}
	records = map[string]record{}
	for name, text := range all.Unread {
		// What an older Busbar could not read, this one may.
		if r, err := vetShared(name, text); err == nil {
			records[name] = r
		} else {
			unread++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(all.Records)) {
		r, err := vetShared(name, all.Records[name])
		if err != nil {
			return nil, 0, usererr.Errorf("the file's record %.80q %w", name, err)
		}
		records[name] = r
	}
	return records, unread, nil
}
