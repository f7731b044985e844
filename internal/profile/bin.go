package profile

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"busbar/internal/store"
	"busbar/internal/work"
)

// BinTime is how long the bin keeps a thing.
const BinTime = 30 * 24 * time.Hour

// Reason is why something is in the bin. Its text is a key in the string catalogue.
type Reason string

// The reasons.
const (
	Deleted Reason = "deleted"
	// Restarted is a game that was given up for a fresh one, and Ended a run that its player ended.
	Restarted Reason = "restarted"
	Ended     Reason = "ended"
	// Rewound is a game as it was before play took another way from an earlier point.
	Rewound Reason = "rewound"
	// Crowded is the oldest of more than are kept.
	Crowded Reason = "crowded"
	// Imported, Restored, Shared and Overwritten are what gave way to an import,
	// to a thing from the bin, to a co-op room, and to another open copy of the game.
	Imported    Reason = "imported"
	Restored    Reason = "restored"
	Shared      Reason = "shared"
	Overwritten Reason = "overwritten"
)

// Binned is an Item in the bin.
type Binned struct {
	Item `json:"item"`
	Why  Reason    `json:"why"`
	At   time.Time `json:"-"`
	// Entry is the name of its record in the bin.
	Entry string `json:"-"`
}

// binData is a Binned with its records, byte for byte, by name.
type binData struct {
	Binned
	Texts map[string]packed `json:"texts"`
}

// The name of an entry is binPrefix, the time in hexadecimal milliseconds, a dot and a digest of its records.
const binPrefix = "bin."

func binnedAt(entry string) (time.Time, bool) {
	hex, _, _ := strings.Cut(strings.TrimPrefix(entry, binPrefix), ".")
	millis, err := strconv.ParseInt(hex, 16, 64)
	return time.UnixMilli(millis), err == nil
}

// bin queues an entry that holds the records of one item. If it is there already, its time begins again.
func (p *Profile) bin(texts map[string][]byte, why Reason) Binned {
	last := slices.Max(slices.Collect(maps.Keys(texts)))
	item, _ := describe(last, texts[last], len(texts)) // its callers have a family's name
	binned, entry := p.entryOf(texts, item, why, new(work.Meter))
	p.enter(binned, pending{text: entry.text()})
	return binned
}

func (p *Profile) entryOf(texts map[string][]byte, item Item, why Reason, meter *work.Meter) (Binned, record) {
	data, hash := binData{Binned{Item: item, Why: why, At: p.Now()}, map[string]packed{}}, sha256.New()
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		data.Texts[name] = packMetered(texts[name], meter)
		fmt.Fprintf(hash, "%s %d ", name, len(texts[name]))
		meter.Pour(hash, texts[name])
	}
	data.Entry = fmt.Sprintf("%s%012x.%.8x", binPrefix, data.At.UnixMilli(), hash.Sum(nil))
	var size int
	for _, text := range texts {
		size += len(text)
	}
	return data.Binned, sealLarge(data, size, meter)
}

func (p *Profile) enter(binned Binned, next pending) {
	digest := path.Ext(binned.Entry)
	for _, earlier := range p.names(binPrefix) {
		if strings.HasSuffix(earlier, digest) && earlier != binned.Entry {
			p.replace(earlier, nil, binned.Entry)
		}
	}
	p.queue(binned.Entry, next)
	if binned.Why != Deleted {
		p.newlyBinned = append(p.newlyBinned, binned.Item)
	}
}

// discard moves the records of an item to the bin. They leave storage only once the bin's entry is in it.
func (p *Profile) discard(key string, why Reason) Binned {
	p.Retry() // which parts an unsaved game from another copy's
	defer p.Retry()
	return p.binRecords(slices.DeleteFunc(p.names(key), func(name string) bool { return keyOf(name) != key }), why)
}

// binRecords is discard for some of an item's records, after which the caller must Retry.
func (p *Profile) binRecords(names []string, why Reason) Binned {
	texts := map[string][]byte{}
	for _, name := range names {
		if text, found := p.text(name); found {
			texts[name] = text
		}
	}
	if len(texts) == 0 {
		return Binned{}
	}
	binned := p.bin(texts, why)
	for name := range texts {
		p.replace(name, nil, binned.Entry)
	}
	return binned
}

// NewlyBinned returns, once, what has gone to the bin without the player's deleting it.
func (p *Profile) NewlyBinned() (items []Item) {
	items, p.newlyBinned = p.newlyBinned, nil
	return items
}

// Tidy deletes what has had its time in the bin, and puts there what two open copies wrote over each other.
func (p *Profile) Tidy() {
	for _, entry := range p.names(binPrefix) {
		if at, ok := binnedAt(entry); ok && p.Now().Sub(at) > BinTime {
			p.replace(entry, nil)
		}
	}
	for _, displaced := range p.names(store.DisplacedPrefix) {
		name := strings.TrimPrefix(displaced[:strings.LastIndex(displaced, ".")], store.DisplacedPrefix)
		f, _ := familyOf(name)
		if text, found := p.text(displaced); found && f.describe != nil && !f.preferences {
			p.replace(displaced, nil, p.bin(map[string][]byte{name: text}, Overwritten).Entry)
		} else if found {
			p.replace(displaced, nil)
		}
	}
	p.Retry()
}

// Bin lists what is in the bin, the latest first.
func (p *Profile) Bin() (all []Binned) {
	p.Tidy()
	for _, entry := range slices.Backward(p.names(binPrefix)) {
		if binned, ok := read(&p.shelf, entry, decode[Binned]); ok {
			binned.Entry = entry
			binned.At, _ = binnedAt(entry) // a file that was renamed stays until it is deleted
			all = append(all, binned)
		}
	}
	return all
}

// Purge deletes things from the bin for good.
func (p *Profile) Purge(all ...Binned) {
	for _, binned := range all {
		if strings.HasPrefix(binned.Entry, binPrefix) {
			p.replace(binned.Entry, nil)
		}
	}
	p.Retry()
}

func openBinned(r record) (map[string][]byte, error) {
	data, err := decode[binData](r)
	texts := map[string][]byte{}
	for name, packed := range data.Texts {
		text, err := packed.unpack()
		if err != nil || !store.IsName(name) {
			return nil, errDamaged
		}
		texts[name] = append([]byte{}, text...)
	}
	return texts, err
}

// BinnedGame opens a game in the bin, to be looked at. It is nil for anything else.
func (p *Profile) BinnedGame(binned Binned) *Game {
	if !strings.HasPrefix(binned.Key, gamePrefix) {
		return nil
	}
	texts, _ := read(&p.shelf, binned.Entry, openBinned) // what is not there does not open
	r, _ := unseal(texts[binned.Key])
	game, _ := openGame(r)
	return game
}

// Restore takes a thing out of the bin, and reports whether it was still there. If its place has been
// taken, a game comes back beside the one that is there, and anything else changes places with it.
func (p *Profile) Restore(binned Binned) bool {
	if !strings.HasPrefix(binned.Entry, binPrefix) {
		return false
	}
	texts, found := read(&p.shelf, binned.Entry, openBinned)
	if !found {
		return false
	}
	var inTheWay []string
	restored := map[string][]byte{}
	for name, text := range texts {
		name, text, rivals := p.placeFor(name, text)
		restored[name], inTheWay = text, append(inTheWay, rivals...)
	}
	slices.Sort(inTheWay)
	for _, names := range byItem(inTheWay) {
		p.binRecords(names, Restored)
	}
	for name, text := range restored {
		p.replace(name, text)
	}
	p.replace(binned.Entry, nil, slices.Collect(maps.Keys(restored))...)
	p.Retry()
	p.followSettings(binned.Key)
	return true
}

// placeFor says under which name a record comes back, as what, and which records must make way.
func (p *Profile) placeFor(name string, text []byte) (_ string, _ []byte, inTheWay []string) {
	f, id := familyOf(name)
	if there, taken := p.text(name); taken && sumOf(there) == sumOf(text) {
		return name, text, nil
	} else if taken {
		inTheWay = append(inTheWay, name)
	}
	if other := f.ending + f.inHand; other != "" {
		if _, taken := p.text(other + id); taken {
			inTheWay = append(inTheWay, other+id)
		}
	}
	r, item, err := vet(name, text)
	switch {
	case err != nil || len(inTheWay) == 0:
		return name, text, inTheWay
	case item.Kind == Kind(Endless): // it has gone on or ended since, and the bin is no way to rewind a score
		return sibling(name), unscored(r).text(), nil
	case f.canFork(r):
		return sibling(name), text, nil
	default:
		return name, text, inTheWay
	}
}
