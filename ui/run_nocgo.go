//go:build !cgo

package ui

import (
	"perceptron-lab/assets"
	"perceptron-lab/assets/words"
	"perceptron-lab/model/lab"
	_ "perceptron-lab/ui/quiet" // Fyne is linked, and logs, even so
)

// Run stands in for the window in a build without cgo, which Fyne's driver needs.
func Run(assets.About, lab.Launch) error {
	return words.Errorf("this build has no window; `perceptron-lab train` works without one, and --help lists the commands")
}
