package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"busbar/internal/i18n"
	"busbar/sim/usererr"
)

var usageHeadings = []string{
	"Usage:", "Examples:", "Available Commands:", "Flags:",
	`Use "{{.CommandPath}} [command] --help" for more information about a command.`,
}

// translateHelp rewords the help of every command. Reports are for programs too, and stay in English.
func translateHelp(root *cobra.Command, words *i18n.Words) {
	template := root.UsageTemplate()
	for _, heading := range usageHeadings {
		template = strings.Replace(template, heading, words.Help(heading), 1)
	}
	root.SetUsageTemplate(template)
	root.InitDefaultHelpCmd()
	root.InitDefaultVersionFlag()
	eachHelp(root, func(text *string) {
		// Cobra words two flags itself, with the command's name at the end.
		if about, name, _ := strings.Cut(*text, " for "); about == "help" || about == "version" {
			*text = fmt.Sprintf(words.Help(about+" for %s"), name)
		} else {
			*text = words.Help(*text)
		}
	})
}

// noArgs and keyFlagError give Cobra's commonest errors their keys.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usererr.Errorf("unknown command %q for %q", args[0], cmd.CommandPath())
	}
	return nil
}

func keyFlagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		return usererr.Errorf("unknown flag: %s", "--"+unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok && bare.GetSpecifiedShortnames() == "" {
		return usererr.Errorf("flag needs an argument: %s", "--"+bare.GetSpecifiedName())
	}
	return err
}

func eachHelp(cmd *cobra.Command, visit func(text *string)) {
	visit(&cmd.Short)
	visit(&cmd.Long)
	cmd.InitDefaultHelpFlag()
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { visit(&flag.Usage) })
	for _, child := range cmd.Commands() {
		eachHelp(child, visit)
	}
}
