package cli

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"busbar/internal/cardroom"
	"busbar/internal/cardroom/tourneyfile"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
	"busbar/sim/usererr"
)

func holdemSimulateCommand() *cobra.Command {
	var players int
	var seed int64
	var file, policy string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play a whole tournament among bots, on a virtual clock",
		Long: "Simulate plays a tournament among bots and prints its result. Without --config, the stacks are\n" +
			"100 big blinds and the levels are the default ones. The same seed gives the same result everywhere.",
		Example: "  busbar holdem simulate --players 10000 --seed 1 --json\n  busbar holdem simulate --config friday.toml --policy balanced",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			config := cardroom.Default("Simulation")
			if cmd.Flags().Changed("config") {
				if config, err = tourneyfile.Load(file, time.Time{}); err != nil {
					return err
				}
			}
			if cmd.Flags().Changed("policy") {
				if config.Policy, err = tourneyfile.Policy(policy); err != nil {
					return err
				}
			}
			if !cmd.Flags().Changed("players") && config.FillTo > 1 {
				players = config.FillTo
			}
			result, err := simulate(config, players, seed, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), result)
			}
			return result.writeTable(cmd.OutOrStdout())
		},
	}
	cmd.Flags().IntVar(&players, "players", 100, "play with `N` bots, rather than the file's fill_to")
	cmd.Flags().Int64Var(&seed, "seed", 1, "the same `SEED` gives the same tournament")
	cmd.Flags().StringVar(&file, "config", "", "take the setup from a TOML `FILE`")
	cmd.Flags().StringVar(&policy, "policy", "", "rebalance by `POLICY`, stacks or balanced, rather than the setup's")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with the whole ranking")
	return cmd
}

// simulation is a tournament's result. Its keys are promised to outside programs.
type simulation struct {
	Name        string       `json:"name"`
	Players     int          `json:"players"`
	Seed        int64        `json:"seed"`
	Policy      string       `json:"policy"`
	ChipsStart  holdem.Chips `json:"chips_start"`
	ChipsEnd    holdem.Chips `json:"chips_end"`
	Hands       int64        `json:"hands"`
	Seconds     int64        `json:"seconds_played"`
	Level       int          `json:"last_level"`
	Moves       int64        `json:"moves"`
	HandsMissed int64        `json:"hands_missed"`
	LongestWait int          `json:"longest_wait_hands"`
	Ranking     []placing    `json:"ranking"`
}

type placing struct {
	Place  int              `json:"place"`
	Player tourney.PlayerID `json:"player"`
	Name   string           `json:"name"`
	Style  string           `json:"style"`
}

func simulate(config tourney.Config, players int, seed int64, progressTo io.Writer) (*simulation, error) {
	if players < 2 || players > tourney.MaxPlayers {
		return nil, usererr.Errorf("--players must be from 2 to %d, not %d", tourney.MaxPlayers, players)
	}
	bar := newProgress(progressTo)
	defer bar.stop()
	host, err := cardroom.Simulate(config, players, seed, func(state cardroom.State) {
		bar.show("Playing", float64(players-state.Summary().Left)/float64(players))
	})
	if err != nil {
		return nil, err
	}
	stats, summary := host.Stats(), host.Summary()
	result := &simulation{
		Name: config.Name, Players: players, Seed: seed, Policy: config.Policy.String(),
		ChipsStart: stats.Issued, Hands: stats.Hands, Seconds: int64((summary.Ended - summary.Starts) / tourney.Second), Level: summary.Level,
		Moves: stats.Moves, HandsMissed: stats.HandsMissed, LongestWait: stats.LongestWait,
	}
	for _, line := range host.Standings(0, summary.Entrants) {
		result.ChipsEnd += line.Stack
		result.Ranking = append(result.Ranking, placing{line.Rank, line.Player, line.Name, host.Style(line.Player).String()})
	}
	return result, nil
}

func (s *simulation) writeTable(to io.Writer) error {
	const shown = 10
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%s: %d players, seed %d, policy %s\n", s.Name, s.Players, s.Seed, s.Policy)
	fmt.Fprintf(out, "%d hands in %v, to level %d\n", s.Hands, time.Duration(s.Seconds)*time.Second, s.Level)
	fmt.Fprintf(out, "chips: %d at the start, %d at the end\n", s.ChipsStart, s.ChipsEnd)
	fmt.Fprintf(out, "moves: %d, hands missed: %d, longest wait in hands: %d\n", s.Moves, s.HandsMissed, s.LongestWait)
	table(out, "PLACE\tNAME\tSTYLE", s.Ranking[:min(shown, len(s.Ranking))], func(p placing) string {
		return fmt.Sprintf("%d\t%s\t%s", p.Place, p.Name, p.Style)
	})
	return out.Flush()
}
