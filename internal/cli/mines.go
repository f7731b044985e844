package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"busbar/internal/i18n"
	"busbar/internal/minefield"
	"busbar/internal/minefield/term"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/sim/mines"
	"busbar/sim/usererr"
)

// minesFlags is all that the terminal game can be told.
type minesFlags struct {
	board                        boardFlags
	preset, code                 string
	auto, noGuess, resume, guard bool
}

func minesCommand() *cobra.Command {
	var flags minesFlags
	cmd := &cobra.Command{
		Use:   "mines [SIDE...]",
		Short: "Play minesweeper in the terminal, in up to eight dimensions",
		Long: "Play minesweeper in the terminal, with one SIDE for each dimension. With none, the board is one cell.\n" +
			"The game exits with 0 only when a board is cleared. Press ? in it for the keys.",
		Example: "  busbar mines 9 9 -m 10\n  busbar mines 4 4 4 4 -m 12 --auto\n  busbar mines --preset expert --no-guess\n  busbar mines --resume",
		Args:    cobra.ArbitraryArgs,
		RunE:    flags.play,
	}
	flags.board.register(cmd)
	cmd.Flags().StringVar(&flags.preset, "preset", "", "take the sides and the mines from `NAME`: "+strings.Join(presetKeys(), ", "))
	cmd.Flags().StringVar(&flags.code, "code", "", "play the very board that a `CODE` was copied from")
	cmd.Flags().BoolVar(&flags.auto, "auto", false, "open and flag whatever one number settles")
	cmd.Flags().BoolVar(&flags.noGuess, "no-guess", false, "lay a board that the solver has cleared without a guess")
	cmd.Flags().BoolVar(&flags.resume, "resume", false, "go on with the newest game in hand")
	cmd.Flags().BoolVar(&flags.guard, "guard", false, "guard a login: one unseen board, with no hints, saves or suspending")
	cmd.AddCommand(minesSolveCommand())
	return cmd
}

func presetKeys() (keys []string) {
	for _, preset := range mines.Presets() {
		keys = append(keys, preset.Key)
	}
	return keys
}

// check refuses flags that contradict each other, so that none is silently ignored.
func (m *minesFlags) check(cmd *cobra.Command, sides []string) error {
	const shape = "mines wrap neighbours seed preset no-guess auto"
	for _, rule := range []struct{ flag, excludes string }{
		{"guard", "resume code seed"}, {"resume", "code " + shape}, {"code", shape}, {"preset", ""},
	} {
		if !cmd.Flags().Changed(rule.flag) {
			continue
		}
		if len(sides) > 0 && rule.flag != "guard" {
			return usererr.Errorf("--%s brings its own board, so it takes no sides", rule.flag)
		}
		for other := range strings.FieldsSeq(rule.excludes) {
			if cmd.Flags().Changed(other) {
				return usererr.Errorf("--%s cannot be used with --%s", rule.flag, other)
			}
		}
	}
	return nil
}

func (m *minesFlags) setup(cmd *cobra.Command, sides []string) (mines.Setup, error) {
	if cmd.Flags().Changed("code") {
		return mines.ParseCode(m.code)
	}
	var preset *mines.Preset
	if cmd.Flags().Changed("preset") {
		index, err := typed.Choose("preset", m.preset, presetKeys())
		if err != nil {
			return mines.Setup{}, err
		}
		preset = &mines.Presets()[index]
		for _, side := range preset.Setup.Sides {
			sides = append(sides, fmt.Sprint(side))
		}
	}
	setup, err := m.board.setup(cmd, sides)
	if preset != nil && !cmd.Flags().Changed("mines") {
		setup.Mines = preset.Setup.Mines
	}
	setup.Auto, setup.NoGuess = m.auto, m.noGuess
	return setup, err
}

func (m *minesFlags) sit(cmd *cobra.Command, sides []string, library minefield.Library) (*minefield.Session, error) {
	if m.resume {
		games := library.MinesGames()
		if len(games) == 0 {
			return nil, errors.New("there is no game in hand to resume")
		}
		if session, ok := library.Resume(games[0], new(work.Meter)); ok {
			return session, nil
		}
		return nil, errors.New("the newest game in hand does not open")
	}
	setup, err := m.setup(cmd, sides)
	switch {
	case err != nil:
		return nil, err
	case m.guard && (setup.Mines == 0 || setup.Mines == cellsOf(setup)-1):
		return nil, errors.New("the first move would clear this board, so it cannot guard anything. Give it sides and mines, as in: busbar mines --guard 9 9 -m 10")
	case cmd.Flags().Changed("seed"), cmd.Flags().Changed("code"):
		return library.Replay(setup)
	}
	return library.Deal(setup)
}

func cellsOf(setup mines.Setup) int {
	cells := 1
	for _, side := range setup.Sides {
		cells *= side
	}
	return cells
}

// play returns nil only for a win.
func (m *minesFlags) play(cmd *cobra.Command, sides []string) error {
	if err := m.check(cmd, sides); err != nil {
		return err
	}
	saves := store.Open()
	if m.guard {
		saves = store.Memory{}
	}
	library := minefield.Library{Profile: profile.Open(saves), Now: time.Now, Work: term.NewAgenda()}
	words := i18n.In(library.Settings.Language, i18n.System())
	defer func() {
		for _, notice := range library.Notices() {
			fmt.Fprintln(cmd.ErrOrStderr(), words.Phrase("notice."+string(notice.Trouble), i18n.With{"Name": notice.Name}))
		}
	}()
	session, err := m.sit(cmd, sides, library)
	if err != nil {
		return err
	}
	game := &term.Game{Session: session, Words: words, Work: library.Work, Guard: m.guard}
	if err := game.Play(); err != nil {
		return err
	}

	switch state := game.State(); {
	case state == mines.Won:
		note := game.Note(words)
		fmt.Fprintln(cmd.OutOrStdout(), note.Headline)
		if !m.guard {
			fmt.Fprintf(cmd.OutOrStdout(), "%s\nbusbar mines --code %s\n", words.Sentences(note.Sentences...), game.Setup().Code())
		}
		return nil
	case state == mines.Playing && !m.guard && !library.Unsaved():
		return errors.New(words.Say("mines.term.not-cleared-kept"))
	}
	return errors.New(words.Say("mines.term.not-cleared"))
}
