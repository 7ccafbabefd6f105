package ui

import (
	"fmt"
	"strings"

	"perceptron-lab/assets/words"
	"perceptron-lab/ui/quiet"
)

const (
	noDisplayPanic = "GLFW library is not initialized"
	noOpenGLLog    = "window creation error"
)

// withDisplay runs the window, and gives an error if there is nowhere to show it. With no display Fyne
// panics, and with no OpenGL it only logs. Any other panic is a fault, and goes on with its stack.
func withDisplay(run func()) (err error) {
	defer func() {
		fault := recover()
		if strings.Contains(fmt.Sprint(fault), noDisplayPanic) || quiet.Logged(noOpenGLLog) {
			err = words.Errorf("cannot open a window, as there is no display or no OpenGL; `perceptron-lab train` works without one")
		} else if fault != nil {
			panic(fault)
		}
	}()
	run()
	return nil
}
