// Perceptron Lab shows a perceptron or an ADALINE learning, step by step.
package main

import (
	_ "embed"
	"os"

	"github.com/jeandeaual/go-locale"

	"perceptron-lab/assets"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui"
	"perceptron-lab/ui/cli"
	"perceptron-lab/ui/launch"
)

// An installed program does not find this file beside it, so it is built in.
//
//go:embed FyneApp.toml
var fyneApp string

func main() {
	system, _ := locale.GetLocale() // with none, English
	i18n.SetLanguage(i18n.LanguageOf(system))
	about := assets.ReadAbout(fyneApp)
	program := cli.Program{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: about.Version,
		Window: func(options launch.Options) error { return ui.Run(about, options) },
	}
	os.Exit(program.Run(os.Args[1:]))
}
