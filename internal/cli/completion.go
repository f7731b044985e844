package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choices is what a flag of each name may be, in any command.
var choices = map[string][]string{"policy": {"stacks", "balanced"}, "neighbours": {"moore", "von-neumann"}, "preset": presetKeys()}

// completeFlags tells a shell what to offer for each flag, going by its help. Left alone, it offers files for all.
func completeFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		offer := cobra.ShellCompDirectiveNoFileComp
		switch value, _ := pflag.UnquoteUsage(flag); strings.ToLower(value) {
		case "file":
			return
		case "folder":
			offer = cobra.ShellCompDirectiveFilterDirs
		}
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choices[flag.Name], offer)) // the flag is there
	})
	for _, inner := range cmd.Commands() {
		completeFlags(inner)
	}
}
