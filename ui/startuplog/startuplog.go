// Package startuplog holds back the standard log until the window is up.
//
// Fyne logs while its packages initialise, for instance under LANG=C, which would
// spoil the command line's one line of error. Go initialises this package first,
// as it needs less of the standard library than Fyne does.
package startuplog

import (
	"bytes"
	"log"
	"os"
)

var held bytes.Buffer

func init() { log.SetOutput(&held) }

// Logged reports whether a text has been held back. Call it before other goroutines log.
func Logged(text string) bool { return bytes.Contains(held.Bytes(), []byte(text)) }

// End lets the log through again.
func End() { log.SetOutput(os.Stderr) }
