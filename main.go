// Perceptron Lab shows a perceptron or an ADALINE learning, step by step.
package main

import (
	_ "embed"
	"os"

	"github.com/jeandeaual/go-locale"

	"perceptron-lab/assets"
	"perceptron-lab/assets/words"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui"
	"perceptron-lab/ui/cli"
)

// An installed program does not find this file beside it, so it is built in.
//
//go:embed FyneApp.toml
var fyneApp string

func main() {
	system, _ := locale.GetLocale() // with none, English
	words.Speak(words.LanguageOf(system))
	about := assets.ReadAbout(fyneApp)
	program := cli.Program{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: about.Version,
		Window: func(launch lab.Launch) error { return ui.Run(about, launch) },
	}
	os.Exit(program.Run(os.Args[1:]))
}
