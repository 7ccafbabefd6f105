package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"perceptron-lab/model/lab"
)

func newExamplesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "examples",
		Short: "List the built-in examples",
		Args:  cobra.NoArgs,
		Run:   listExamples,
	}
}

func listExamples(cmd *cobra.Command, _ []string) {
	for _, example := range lab.Examples() {
		menuPath := append(example.Menus(), example.Title)
		cmd.Printf("%-22s %s\n", example.Name, strings.Join(menuPath, ": "))
	}
}
