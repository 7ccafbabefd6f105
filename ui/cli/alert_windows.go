package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// alert shows an error in a box when there is no console to read it in, as after a double click.
func alert(text string) {
	_, err := os.Stderr.Stat()
	if err == nil {
		return // there is a console
	}
	message, _ := windows.UTF16PtrFromString(text) // nil, and so an empty box, only for text with a NUL
	title := windows.StringToUTF16Ptr("Perceptron Lab")
	_, _ = windows.MessageBox(0, message, title, windows.MB_ICONERROR)
}
