//go:build e2e

package e2e

import (
	"context"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"perceptron-lab/plotting"
)

var (
	theme   = plotting.Light
	plane   = image.Rect(60, 130, 740, 560)
	sidebar = image.Rect(780, 90, 1280, 640)
)

func verdict(tone plotting.Tone) func(image.Image) bool {
	return func(shot image.Image) bool { return count(shot, sidebar, theme.CardPaper(tone)) > 5000 }
}

func TestClickStepRunAndGoBack(t *testing.T) {
	s := newScreen(t).open("--weights=zero")
	s.do("key ctrl+e")
	s.await("an empty plane", func(shot image.Image) bool {
		return count(shot, plane, theme.Class(0))+count(shot, plane, theme.Class(1)) == 0
	})

	first, second := image.Pt(560, 240), image.Pt(240, 460)
	s.click(first, 1)
	s.click(second, 3)
	s.await("a point of each class", func(shot image.Image) bool {
		positive := count(shot, around(first, 35), theme.Class(1))
		negative := count(shot, around(second, 35), theme.Class(0))
		return positive > 100 && negative > 100
	})
	presented := func(at image.Point) func(image.Image) bool {
		return func(shot image.Image) bool { return count(shot, around(at, 45), theme.Halo) > 300 }
	}
	s.do("key Right")
	s.await("the first point presented", presented(first))
	s.do("key Right")
	s.await("the second point presented", presented(second))
	s.do("key Left")
	s.await("the first point again", presented(first))

	s.do("key space")
	s.await("convergence", verdict(plotting.Success))
	s.await("a line", func(shot image.Image) bool { return count(shot, plane, theme.Ink) > 400 })
	s.do("key Home")
	s.await("the start, where zero weights draw no line", func(shot image.Image) bool {
		isBare := count(shot, plane, theme.Halo) == 0 && count(shot, plane, theme.Ink) < 200
		return isBare && !verdict(plotting.Success)(shot)
	})
}

func TestXORFails(t *testing.T) {
	s := newScreen(t).open("--example=xor")
	s.do("key End")
	s.await("a verdict of failure", verdict(plotting.Failure))
}

func TestNoWindowIsOneLine(t *testing.T) {
	for name, env := range map[string][]string{
		"no display": {"LANG=C"},
		"no OpenGL":  newScreen(t, "-extension", "GLX").env,
	} {
		limit, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		defer cancel()
		cmd := exec.CommandContext(limit, program)
		cmd.Env = append(env, "HOME="+t.TempDir())
		out, _ := cmd.CombinedOutput()
		isOneLine := strings.Count(string(out), "\n") == 1
		if cmd.ProcessState.ExitCode() != 2 || !isOneLine || !strings.Contains(string(out), "train") {
			t.Errorf("%s: status %d and %q", name, cmd.ProcessState.ExitCode(), out)
		}
	}
}

func TestSaveIsWrittenOnceTheWindowIsUp(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.plab")
	s := newScreen(t).open("--example=xor", "--save="+path)
	s.await("the file", func(image.Image) bool {
		_, err := os.Stat(path)
		return err == nil
	})
	s.do("key End Left End")
	s.await("the window still at work", verdict(plotting.Failure))
}
