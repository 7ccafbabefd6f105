package ui

import (
	"fmt"
	"strings"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/startuplog"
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
		if strings.Contains(fmt.Sprint(fault), noDisplayPanic) || startuplog.Logged(noOpenGLLog) {
			err = i18n.Errorf("cannot open a window, as there is no display or no OpenGL; " +
				"`perceptron-lab train` works without one")
		} else if fault != nil {
			panic(fault)
		}
	}()
	run()
	return nil
}
