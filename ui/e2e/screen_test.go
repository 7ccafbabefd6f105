//go:build e2e

// Package e2e drives the real window under Xvfb. `make e2e` builds the program and runs it.
package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const program = "../../perceptron-lab"

// screen is a display of its own with the program on it.
type screen struct {
	testing.TB
	env []string
	app *exec.Cmd
	log *bufio.Scanner // the program's standard error
}

func start(tb testing.TB, cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
		_ = cmd.Wait()
	})
}

// newScreen starts an Xvfb on a free display.
func newScreen(tb testing.TB, options ...string) *screen {
	xvfb := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-screen", "0", "1280x720x24"}, options...)...)
	out, err := xvfb.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	start(tb, xvfb)
	var display int
	if _, err := fmt.Fscan(out, &display); err != nil {
		tb.Fatal(err)
	}
	home := tb.TempDir()
	return &screen{TB: tb, env: []string{
		fmt.Sprintf("DISPLAY=:%d", display),
		"HOME=" + home,
		"PATH=" + os.Getenv("PATH"),
		"LANG=en_US.UTF-8",
		"FYNE_SCALE=1",
		"PERCEPTRON_LAB_METER=1",
	}}
}

// open starts the program and waits for its first picture.
func (s *screen) open(args ...string) *screen {
	s.app = exec.Command(program, args...)
	s.app.Env = s.env
	log, err := s.app.StderrPipe()
	if err != nil {
		s.Fatal(err)
	}
	start(s, s.app)
	s.log = bufio.NewScanner(log)
	hasDrawn := s.log.Scan()
	if !hasDrawn {
		s.Fatal("the program ended before it drew anything")
	}
	s.do("search --sync --onlyvisible --name Perceptron windowmove 0 0 windowfocus --sync")
	return s
}

func (s *screen) run(name string, args ...string) []byte {
	s.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = s.env
	out, err := cmd.Output()
	if err != nil {
		s.Fatalf("%s %v: %v", name, args, err)
	}
	return out
}

func (s *screen) do(script string) { s.run("xdotool", strings.Fields(script)...) }

func (s *screen) click(at image.Point, button int) {
	s.do(fmt.Sprintf("mousemove %d %d sleep 0.1 click %d sleep 0.1", at.X, at.Y, button))
}

func (s *screen) shot() image.Image {
	shot, err := png.Decode(bytes.NewReader(s.run("import", "-window", "root", "png:-")))
	if err != nil {
		s.Fatal(err)
	}
	return shot
}

// await fails unless the screen comes to look as described.
func (s *screen) await(what string, looks func(image.Image) bool) {
	s.Helper()
	for began := time.Now(); time.Since(began) < 20*time.Second; time.Sleep(50 * time.Millisecond) {
		if looks(s.shot()) {
			return
		}
	}
	s.Fatal("never saw " + what)
}

// count is how many pixels of an area have a colour.
func count(shot image.Image, area image.Rectangle, ink color.RGBA) (pixels int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.RGBAModel.Convert(shot.At(x, y)) == ink {
				pixels++
			}
		}
	}
	return pixels
}

func around(at image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at}.Inset(-radius)
}
