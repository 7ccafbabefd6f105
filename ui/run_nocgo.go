//go:build !cgo

package ui

import (
	"perceptron-lab/assets"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/launch"
	_ "perceptron-lab/ui/startuplog" // Fyne is linked, and logs, even so
)

// Run stands in for the window in a build without cgo, which Fyne's driver needs.
func Run(assets.About, launch.Options) error {
	return i18n.Errorf("this build has no window; " +
		"`perceptron-lab train` works without one, and --help lists the commands")
}
