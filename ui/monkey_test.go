package ui

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

var (
	monkeyMoves = flag.Int("moves", 200, "how many things the monkey does")
	monkeySeed  = flag.Uint64("seed", 1, "decides what they are")
)

// What people type where a number is wanted.
var (
	awkward  = []string{"", "abc", "0,5", "0", "-1", "NaN", "1e308", "1e-320", "2000000000", "99999999999999999999"}
	sensible = []string{"1", "2", "0.3", "1, 2", "1 -1 0.5", "2, 1, 3", "1e20, 1e-20", "1,2,3; 4,5,6"}
)

// monkey uses the window at random, and never waits for it.
type monkey struct {
	*bench
	random *rand.Rand
}

func oneOf[T any](m monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m monkey) within(object fyne.CanvasObject) fyne.PointEvent {
	size := object.Size()
	return fyne.PointEvent{Position: fyne.NewPos(m.random.Float32()*size.Width, m.random.Float32()*size.Height)}
}

func (m monkey) tapSomething() {
	if all := inSight[fyne.Tappable](m.front()); all != nil {
		target := oneOf(m, all...)
		target.Tapped(new(m.within(target.(fyne.CanvasObject))))
	}
}

// aim is a place in an object, which in the plane is often one of the points.
func (m monkey) aim(object fyne.CanvasObject) fyne.PointEvent {
	data := m.shown().Doc.Data
	if _, isPlane := object.(planeWidget); isPlane && data.Rows() > 0 && m.random.IntN(3) == 0 {
		return m.eventAt(m.state.Options.Slice.Project(data.Row(m.random.IntN(data.Rows()))))
	}
	return m.within(object)
}

func (m monkey) clickOrDrag() {
	all := inSight[fyne.Draggable](m.front())
	if all == nil {
		return
	}
	target := oneOf(m, append(all, all[0], all[0])...) // the first is the plane
	object := target.(fyne.CanvasObject)
	button := oneOf(m, desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary)
	at := m.aim(object)
	if mouse, isMouseable := target.(desktop.Mouseable); isMouseable {
		mouse.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: button})
		defer func() { mouse.MouseUp(&desktop.MouseEvent{PointEvent: at, Button: button}) }()
	}
	for range m.random.IntN(3) {
		at = m.within(object)
		target.Dragged(&fyne.DragEvent{PointEvent: at, Dragged: fyne.NewDelta(9, 9)})
		m.catchUp()
	}
	target.DragEnd()
}

func (m monkey) scrollSomething() {
	if all := inSight[fyne.Scrollable](m.front()); all != nil {
		target := oneOf(m, all...)
		turned := fyne.NewDelta(0, oneOf[float32](m, -75, 25, 75))
		target.Scrolled(&fyne.ScrollEvent{PointEvent: m.within(target.(fyne.CanvasObject)), Scrolled: turned})
	}
}

func (m monkey) hitSomeKey() {
	m.typeKey(oneOf(m,
		fyne.KeySpace, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd,
		fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyDelete, fyne.KeyEscape, fyne.KeyEscape, fyne.KeyEscape,
		fyne.KeyMinus, fyne.KeyPlus, fyne.KeyF5,
	))
}

func (m monkey) chooseSomeItem() {
	bar := m.window.MainMenu()
	if bar == nil || m.inDialog() {
		m.typeKey(fyne.KeyEscape)
		return
	}
	item := oneOf(m, oneOf(m, bar.Items...).Items...)
	for item.ChildMenu != nil {
		item = oneOf(m, item.ChildMenu.Items...)
	}
	if item.Action != nil && !item.IsQuit && !item.Disabled {
		item.Action()
	}
}

type textBox interface {
	fyne.Focusable
	SetText(string)
}

func (m monkey) typeSomething() {
	if all := inSight[textBox](m.front()); all != nil {
		target := oneOf(m, all...)
		target.SetText(oneOf(m, slices.Concat(sensible, awkward)...))
		target.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
}

func (m monkey) resize() {
	small := fyne.NewSize(1024, 640)
	m.window.Resize(oneOf(m, fyne.NewSize(1280, 720), small, small, fyne.NewSize(300, 200), fyne.NewSize(1, 1)))
}

// catchUp does what has been posted so far, and paints the pictures.
func (m monkey) catchUp() {
	m.workspace.Poll()
	for range len(m.queue) {
		posted := <-m.queue
		posted()
	}
	for _, raster := range inSight[*canvas.Raster](m.window.Content()) {
		raster.Generator(int(raster.Size().Width), int(raster.Size().Height))
	}
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	t.Chdir(t.TempDir()) // for what it saves
	t.Setenv("HOME", t.TempDir())
	defer i18n.SetLanguage(i18n.English)
	m := monkey{bench: newBench(t, "four-points"), random: rand.New(rand.NewPCG(*monkeySeed, 0))}
	moves := slices.Concat(
		slices.Repeat([]func(){m.tapSomething}, 12),
		slices.Repeat([]func(){m.clickOrDrag, m.hitSomeKey, m.chooseSomeItem}, 8),
		slices.Repeat([]func(){m.typeSomething, m.scrollSomething}, 4),
		[]func(){m.resize},
	)
	for range *monkeyMoves {
		oneOf(m, moves...)()
		if m.inDialog() && inSight[*widget.List](m.front()) != nil {
			m.front().Hide() // a file browser would let it out of its folder
		}
		m.catchUp()
	}
	m.Do(m.workspace.Tasks.Cancel)
	m.Do(func() { m.workspace.Playback.Seek(0) })
	path := filepath.Join(t.TempDir(), "left.plab")
	m.Do(func() { m.Report(m.workspace.Saver.SaveAs(path)) })
	m.until(func() bool { return m.state.Task == nil })
	if !slices.Equal(readLab(t, path).Data.X, m.document().Data.X) {
		t.Error("what it left was saved with other points")
	}
}

func TestEveryFieldTakesOrRefusesAnything(t *testing.T) {
	for _, page := range []workspace.Page{workspace.SettingsPage, workspace.PointsPage, workspace.HandPage} {
		b := newBench(t, "xor-madaline")
		b.do(func() { b.workspace.View.OpenPage(page) })
		work := b.document()
		for _, field := range inSight[*widgets.Field](b.front()) {
			for _, text := range awkward {
				field.SetText(text)
				field.FocusLost()
				refused := b.state.Err != nil
				changed := b.document() != work
				mustRefuse := text == "abc" || text == "NaN" || text == "1e308"
				if (refused && changed) || (mustRefuse && !refused) {
					t.Errorf("%q gave the error %v, and changed the work: %v", text, b.state.Err, changed)
				}
				b.do(b.workspace.Editor.Undo)
			}
		}
	}
}
