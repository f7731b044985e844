package profile

import (
	"bytes"
	"encoding/json"
)

// Settings is the player's choices.
type Settings struct {
	// InterfaceSize is in per cent.
	InterfaceSize int `json:"interface_size"`
	// AllFigures puts a figure on every cable.
	AllFigures bool `json:"all_figures"`
	// LinkBase is the address of the page that shared links open.
	LinkBase string `json:"link_base"`
	// Language is a tag such as "ja". With none, it is the system's.
	Language string `json:"language"`
	// Volume is in per cent.
	Volume int  `json:"volume"`
	Muted  bool `json:"muted"`
	// Motion is MotionReduced or MotionFull. With neither, it is as the system asks.
	Motion string `json:"motion"`
	// Keys is the keys that have been rebound, as an input.Rebound.
	Keys string `json:"keys"`
}

// The choices of Motion.
const (
	MotionReduced = "reduced"
	MotionFull    = "full"
)

// Calm reports whether motion is to be reduced, given whether the system asks for that.
func (s Settings) Calm(system bool) bool {
	return s.Motion == MotionReduced || system && s.Motion != MotionFull
}

const (
	settingsName = "settings"

	smallestInterface, usualInterface, largestInterface = 50, 100, 200
)

func usualSettings() Settings { return Settings{InterfaceSize: usualInterface, Volume: 70} }

func openSettings(r record) (Settings, error) {
	settings := usualSettings()
	if json.Unmarshal(r.Data, &settings) != nil {
		return Settings{}, errDamaged
	}
	settings.InterfaceSize = min(max(settings.InterfaceSize, smallestInterface), largestInterface)
	settings.Volume = min(max(settings.Volume, 0), 100)
	return settings, nil
}

func (p *Profile) loadSettings() {
	settings, ok := read(&p.shelf, settingsName, openSettings)
	if !ok {
		settings = usualSettings()
	}
	p.Settings, p.saved = settings, settings
}

// followSettings is called with the name of a record that has been replaced or deleted.
func (p *Profile) followSettings(name string) {
	if name == settingsName {
		p.loadSettings()
	}
}

// choices is settings by their keys.
type choices map[string]json.RawMessage

func (s Settings) choices() choices {
	all, _ := decode[choices](record{Data: encode(s)}) // a struct always encodes as an object
	return all
}

// SaveSettings stores the Settings that have changed. The rest stay as they
// are in storage, where another open copy may have changed them.
func (p *Profile) SaveSettings() {
	before := p.saved.choices()
	merged, _ := read(&p.shelf, settingsName, decode[choices])
	if merged == nil {
		merged = p.saved.choices()
	}
	for key, value := range p.Settings.choices() {
		if !bytes.Equal(value, before[key]) {
			merged[key] = value
		}
	}
	p.saved = p.Settings
	write(&p.shelf, settingsName, merged)
}
