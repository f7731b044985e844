package app

import "busbar/scenes/menu"

// menus is the items that every pause menu has.
type menus struct {
	*shell
	backups *backups
	// pastimes lists the break room's games, whose keys can be changed too.
	pastimes func() []menu.Pastime
}

// quit is nil where there should be no button for it.
func (m *menus) quit() func() {
	if !m.CanQuit {
		return nil
	}
	return func() {
		if m.Save(); !m.profile.Unsaved() {
			m.Close()
			return
		}
		m.ask("menu.quit", "notice.not-saving",
			menu.Item{Label: "notice.export", Do: m.backups.exportProgress},
			menu.Item{Label: "notice.quit-anyway", Do: m.Close},
			menu.Item{Label: "menu.cancel", Do: m.Pop})
	}
}

func (m *menus) openSettings() {
	m.Push(&menu.Settings{
		Settings: &m.profile.Settings, Changed: m.profile.SaveSettings, Dismiss: m.Pop, HasLinkBase: m.Address == "",
		Export: m.backups.exportProgress, Import: m.backups.askForProgress,
	})
}

func (m *menus) openControls() {
	m.Push(&menu.Controls{Keys: &m.profile.Settings.Keys, Changed: m.profile.SaveSettings, Dismiss: m.Pop, Pastimes: m.pastimes()})
}
