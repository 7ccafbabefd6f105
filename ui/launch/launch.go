// Package launch is what the command line hands to the window, so that neither imports the other.
package launch

import "perceptron-lab/model/lab"

// Options are what the command line asks of the window. The zero value is the first screen.
type Options struct {
	File           *lab.File // read already
	Path           string    // or left for the window to read
	Unsaved        bool      // File is in no file as it stands
	SaveAs         string    // where to save it, once the window is up
	LanguageChosen bool      // or else the window takes the one last chosen in its menu
}
