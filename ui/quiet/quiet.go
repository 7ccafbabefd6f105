// Package quiet holds back the standard log until the window is up.
//
// Fyne logs while its packages initialise, for instance under LANG=C, which would
// spoil the command line's one line of error. Go initialises this package first,
// as it needs less of the standard library than Fyne does.
package quiet

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log through again.
func End() { log.SetOutput(os.Stderr) }
