package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"busbar/internal/i18n"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/scenes/board/picture"
	"busbar/sim"
	"busbar/sim/usererr"
)

func renderCommand() *cobra.Command {
	var output string
	var width int
	var solved bool
	cmd := &cobra.Command{
		Use:     "render LEVEL -o FILE.png",
		Short:   "Draw a level's board to a PNG, without a display",
		Example: "  busbar render my-level.json -o board.png --solved",
		Args:    oneLevel,
		RunE: func(_ *cobra.Command, args []string) error {
			world, err := levelfile.Load(args[0], nil)
			if err == nil && solved {
				err = buildSolution(args[0], world)
			}
			if err != nil {
				return err
			}
			png, err := picture.PNG(i18n.In(i18n.System()), world, width)
			if err != nil {
				return err
			}
			return writeOutput(output, png)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the picture to `FILE`")
	cmd.Flags().IntVar(&width, "width", 0, "make it `N` pixels wide (default: to suit the board)")
	cmd.Flags().BoolVar(&solved, "solved", false, "show the level's solution, as it stands when the shift starts")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func buildSolution(path string, world *sim.World) error {
	lines := world.Terms().Solution
	if len(lines) == 0 {
		return usererr.Errorf("%s: %w", path, errors.New("the level has no solution to show"))
	}
	script, err := history.ParseScript(path+": solution", []byte(strings.Join(lines, "\n")))
	if err != nil {
		return err
	}
	return history.New(world, sim.Player).Play(script, 1, nil)
}
