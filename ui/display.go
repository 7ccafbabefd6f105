package ui

import (
	"perceptron-lab/assets/words"
	"perceptron-lab/ui/quiet"
)

// What Fyne logs when there is no display, and when there is no OpenGL.
const (
	noDisplayLog = "failed to initialise GLFW"
	noOpenGLLog  = "window creation error"
)

// withDisplay runs the window, and gives an error if there is nowhere to show it.
// With no display Fyne logs that and then panics. Any other panic is a fault, and goes on with its stack.
func withDisplay(run func()) (err error) {
	defer func() {
		if quiet.Logged(noDisplayLog) || quiet.Logged(noOpenGLLog) {
			_ = recover()
			err = words.Errorf("cannot open a window, as there is no display or no OpenGL; `perceptron-lab train` works without one")
		}
	}()
	run()
	return nil
}
