package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"busbar/internal/cardroom/phh"
	"busbar/internal/typed"
	"busbar/sim/usererr"
)

func holdemReplayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "replay FILE...",
		Short: "Play hand histories by the rules, and print the stacks that each ends with",
		Long: "Replay reads PHH files, .phh or .phhs, and prints a line for each hand. The stacks are worked out\n" +
			"from the actions, whatever the file says that they were. It exits with 1 if any hand cannot be played.",
		Example: "  busbar holdem replay my-hands.phhs\n  busbar holdem replay *.phh --json",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 {
				return usererr.Errorf("replay takes one or more PHH files. Usage: %s", cmd.UseLine())
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			return errors.Join(replayHands(out, files, asJSON), out.Flush())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each hand")
	return cmd
}

// handLine is one hand's line. Its keys are promised to outside programs.
type handLine struct {
	File    string   `json:"file"`
	Hand    string   `json:"hand,omitempty"`
	Players []string `json:"players,omitempty"`
	// Stacks has nil for one that is unknown.
	Stacks []*json.Number `json:"finishing_stacks,omitempty"`
	// Matches is left out if the file has no finishing stacks of its own.
	Matches *bool  `json:"matches_file,omitempty"`
	Error   string `json:"error,omitempty"`
}

func replayHands(out io.Writer, files []string, asJSON bool) error {
	var firstFault error
	faults := 0
	for _, file := range files {
		data, err := typed.ReadFile(file)
		entries := phh.Read(file, data)
		if err != nil {
			entries = func(yield func(phh.Entry, error) bool) { yield(phh.Entry{}, err) }
		}
		for entry, fault := range entries {
			if fault != nil {
				faults, firstFault = faults+1, cmp.Or(firstFault, fault)
			}
			if err := newHandLine(file, entry, fault).print(out, asJSON); err != nil {
				return err
			}
		}
	}
	if faults > 1 {
		return usererr.Errorf("%w (and %d more failed)", firstFault, faults-1)
	}
	return firstFault
}

func newHandLine(file string, entry phh.Entry, fault error) handLine {
	if fault != nil {
		return handLine{File: file, Hand: entry.Name, Error: fault.Error()}
	}
	line := handLine{File: file, Hand: entry.Name, Players: entry.Players}
	for i, stack := range entry.Stacks() {
		if line.Stacks = append(line.Stacks, nil); !entry.UnknownStacks.Has(i) {
			line.Stacks[i] = new(entry.Decimals.Amount(stack))
		}
	}
	if entry.Recorded != nil {
		line.Matches = new(entry.Agrees())
	}
	return line
}

func (l handLine) print(out io.Writer, asJSON bool) error {
	if asJSON {
		return printJSON(out, l)
	}
	stacks := make([]json.Number, len(l.Stacks))
	for i, stack := range l.Stacks {
		stacks[i] = *cmp.Or(stack, new(json.Number("unknown")))
	}
	text := fmt.Sprintf("ok    %s: hand %s: %s", l.File, l.Hand, stacks)
	if l.Error != "" {
		text = "FAIL  " + l.Error
	} else if l.Matches != nil && !*l.Matches {
		text += ", which is not what the file says"
	}
	_, err := fmt.Fprintln(out, printable(text))
	return err
}
