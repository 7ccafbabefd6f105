package ui

import (
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"perceptron-lab/assets"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/player"
)

// bench is the window without a screen. The test's goroutine stands in for Fyne's.
type bench struct {
	*mainWindow
	t              *testing.T
	queue          chan func()
	autosaveFolder string
	shiftHeld      bool
	end            func() // as when the window has been closed
}

// desktopApp gives Fyne's test app a Shift key.
type desktopApp struct {
	fyne.App
	shiftHeld *bool
}

func (a desktopApp) Driver() fyne.Driver {
	return desktopDriver{Driver: a.App.Driver(), shiftHeld: a.shiftHeld}
}

type desktopDriver struct {
	fyne.Driver
	unusedMethods
	shiftHeld *bool
}

type unusedMethods = desktop.Driver

func (d desktopDriver) CurrentKeyModifiers() fyne.KeyModifier {
	if *d.shiftHeld {
		return fyne.KeyModifierShift
	}
	return 0
}

func newBench(t *testing.T, example string) *bench {
	doc, err := lab.OpenExample(example)
	if err != nil {
		t.Fatal(err)
	}
	return openBench(t, t.TempDir(), launch.Options{File: lab.FileOf(doc)})
}

// openBench starts the program, with its unsaved work in the given folder.
func openBench(t *testing.T, folder string, options launch.Options) *bench {
	b := &bench{t: t, queue: make(chan func(), 10000), autosaveFolder: folder}
	app := desktopApp{App: test.NewTempApp(t), shiftHeld: &b.shiftHeld}
	post := func(f func()) { b.queue <- f }
	b.mainWindow = newMainWindow(app, assets.About{Name: "Perceptron Lab"}, options, post, folder)
	b.end = sync.OnceFunc(b.workspace.Close)
	t.Cleanup(b.end)
	b.settle()
	return b
}

// runPosted does what has been posted so far.
func (b *bench) runPosted() {
	b.workspace.Poll()
	for len(b.queue) > 0 {
		posted := <-b.queue
		posted()
		b.workspace.Poll()
	}
}

// until runs what is posted, until the condition holds.
func (b *bench) until(done func() bool) {
	b.t.Helper()
	b.runPosted()
	for !done() {
		select {
		case posted := <-b.queue:
			posted()
		case <-time.After(30 * time.Second):
			b.t.Fatal("the window never got there")
		}
		b.runPosted()
	}
}

func (b *bench) settle() {
	b.t.Helper()
	b.until(func() bool {
		return b.state.Task == nil && b.state.UpToDate && !b.shown().Busy && !b.shown().Seeking
	})
}

// do runs an action of the workspace to its end.
func (b *bench) do(action func()) {
	b.t.Helper()
	b.Do(action)
	b.settle()
}

func (b *bench) seek(step int) {
	b.t.Helper()
	b.do(func() { b.workspace.Playback.Seek(step) })
}

func (b *bench) setAll(values lab.Values) {
	b.t.Helper()
	b.do(func() {
		if err := b.workspace.Editor.SetAll(values); err != nil {
			b.t.Fatal(err)
		}
	})
}

func (b *bench) shown() *player.Frame    { return b.state.Frame }
func (b *bench) position() int           { return b.state.Frame.Position }
func (b *bench) document() *lab.Document { return b.state.Document }
func (b *bench) limits() plotting.Limits { return b.state.Options.Limits }
func (b *bench) zoom() float32           { return b.panels.kit.Style.Zoom }
func (b *bench) theme() *plotting.Theme  { return b.panels.kit.Style.Theme }

func (b *bench) hasPoints(coordinates ...float64) {
	b.t.Helper()
	if got := b.document().Data.X; !slices.Equal(got, coordinates) {
		b.t.Errorf("the points are %v, not %v", got, coordinates)
	}
}

func readLab(t *testing.T, path string) *lab.File {
	t.Helper()
	file, err := lab.Decode([]byte(readText(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
