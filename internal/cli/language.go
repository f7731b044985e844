package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"busbar/internal/i18n"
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
	eachHelp(root, func(text *string) { *text = words.Help(*text) })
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
