package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// alert shows an error in a box when there is no console to read it in, as after a double click.
func alert(text string) {
	if _, err := os.Stderr.Stat(); err != nil {
		wide, _ := windows.UTF16PtrFromString(text) // nil, and so an empty box, only for text with a NUL
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Perceptron Lab"), windows.MB_ICONERROR)
	}
}
