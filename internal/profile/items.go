package profile

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
)

// Kind is a sort of Item. Its text is a key in the string catalogue. Each Mode is one too.
type Kind string

// The kinds, besides the modes.
const (
	SettingsKind      Kind = "settings"
	StarsKind         Kind = "stars"
	RunKind           Kind = "run"
	OnlineKind        Kind = "online"
	MinesGameKind     Kind = "mines-game"
	MinesTimeKind     Kind = "mines-time"
	MinesOptionsKind  Kind = "mines-options"
	HoldemGameKind    Kind = "holdem-game"
	HoldemResultKind  Kind = "holdem-result"
	HoldemHandsKind   Kind = "holdem-hands"
	HoldemOptionsKind Kind = "holdem-options"
	DamagedKind       Kind = "damaged"
	NewerKind         Kind = "newer"
)

// Item is one thing that is stored, as its owner thinks of it. It may be several records, such as a tournament's hands.
type Item struct {
	Kind Kind `json:"kind"`
	// Key is the name of its record, or the part that the names of its records share.
	Key  string `json:"key"`
	Name string `json:"name,omitempty"`
	// Level is the key of a campaign level.
	Level string `json:"level,omitempty"`
	// Figure is the stars, points, chips, hands, rooms, cells left, nanoseconds or place, whichever the Kind has.
	Figure int64       `json:"figure,omitempty"`
	Board  *MinesBoard `json:"board,omitempty"`
	Saved  time.Time   `json:"saved,omitzero"`
}

// ID is that of the game, minefield or tournament.
func (i Item) ID() string {
	_, id := familyOf(i.Key)
	return id
}

func describeOnline(_ string, r record) (Item, error) {
	online, err := decode[Online](r)
	return Item{Kind: OnlineKind, Name: online.Name, Figure: int64(len(online.Rooms))}, err
}

func keyOf(name string) string {
	if f, _ := familyOf(name); f.numbered && strings.Count(name, ".") > 1 {
		return name[:strings.LastIndex(name, ".")]
	}
	return name
}

// byItem gathers sorted names.
func byItem(names []string) (groups [][]string) {
	index := map[string]int{}
	for _, name := range names {
		if _, seen := index[keyOf(name)]; !seen {
			index[keyOf(name)], groups = len(groups), append(groups, nil)
		}
		groups[index[keyOf(name)]] = append(groups[index[keyOf(name)]], name)
	}
	return groups
}

// describe makes an Item of some records from the last of them, which has the most stars or is the latest hand.
func describe(last string, text []byte, records int) (_ Item, known bool) {
	_, item, err := vet(last, text)
	switch {
	case errors.Is(err, errUnknown):
		return Item{}, false
	case errors.Is(err, errNewer):
		item = Item{Kind: NewerKind, Name: last}
	case err != nil:
		item = Item{Kind: DamagedKind, Name: last}
	case item.Kind == HoldemHandsKind:
		item.Figure = int64(records)
	}
	item.Key = keyOf(last)
	return item, true
}

func (p *Profile) items(prefix string) (items []Item) {
	for _, names := range byItem(p.names(prefix)) {
		last := names[len(names)-1]
		if text, found := p.text(last); found {
			if item, known := describe(last, text, len(names)); known {
				items = append(items, item)
			}
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Kind, b.Kind)) })
	return items
}

// Items lists all that is stored, newest first, but not the bin.
func (p *Profile) Items() []Item { return p.items("") }

// HasWork reports whether anything is stored that took play to make.
func (p *Profile) HasWork() bool {
	return slices.ContainsFunc(p.names(""), func(name string) bool {
		f, _ := familyOf(name)
		return f.describe != nil && !f.preferences
	})
}

// Delete moves an item to the bin, and returns it as it is there.
func (p *Profile) Delete(item Item) Binned {
	binned := p.discard(item.Key, Deleted)
	p.followSettings(item.Key)
	return binned
}

// trim makes room for one more of a family, by moving those past a count to the bin. The newest come first.
func (p *Profile) trim(keys []string, most int) {
	for _, key := range keys[min(len(keys), most-1):] {
		p.discard(key, Crowded)
	}
}
