package ui

import (
	"flag"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

var (
	monkeyMoves = flag.Int("moves", 200, "how many things the monkey does")
	monkeySeed  = flag.Uint64("seed", 1, "decides what they are")
)

// awkward is what people type where a number is wanted.
var awkward = []string{"", "abc", "0,5", "0", "-1", "NaN", "1e308", "1e-320", "2000000000", "99999999999999999999"}

// monkey uses the window at random, and never waits for it.
type monkey struct {
	*bench
	*rand.Rand
}

func oneOf[T any](m monkey, from ...T) T { return from[m.IntN(len(from))] }

// inSight lists the visible objects of a type within one.
func inSight[T any](object fyne.CanvasObject) (found []T) {
	if !object.Visible() {
		return nil
	}
	if one, is := object.(T); is {
		found = append(found, one)
	}
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		found = append(found, inSight[T](child)...)
	}
	return found
}

func (b *bench) front() fyne.CanvasObject {
	if top := b.window.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return b.window.Content()
}

func (m monkey) within(object fyne.CanvasObject) fyne.PointEvent {
	return fyne.PointEvent{Position: fyne.NewPos(m.Float32()*object.Size().Width, m.Float32()*object.Size().Height)}
}

func (m monkey) tapAny() {
	if all := inSight[fyne.Tappable](m.front()); all != nil {
		target := oneOf(m, all...)
		target.Tapped(new(m.within(target.(fyne.CanvasObject))))
	}
}

func (m monkey) point() {
	all := inSight[fyne.Draggable](m.front())
	if all == nil {
		return
	}
	target := oneOf(m, append(all, all[0], all[0])...) // the first is the plane
	object, button := target.(fyne.CanvasObject), oneOf(m, desktop.MouseButtonPrimary, desktop.MouseButtonPrimary, desktop.MouseButtonSecondary)
	at := m.within(object)
	if p, is := target.(*plane); is && p.ready() && m.doc.Data.Rows() > 0 && m.IntN(3) == 0 {
		at = m.eventAt(m.options.Slice.Project(m.doc.Data.Row(m.IntN(m.doc.Data.Rows()))))
	}
	mouse, isMouseable := target.(desktop.Mouseable)
	if isMouseable {
		mouse.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: button})
		defer func() { mouse.MouseUp(&desktop.MouseEvent{PointEvent: at, Button: button}) }()
	}
	for range m.IntN(3) {
		at = m.within(object)
		target.Dragged(&fyne.DragEvent{PointEvent: at, Dragged: fyne.NewDelta(9, 9)})
		m.catchUp()
	}
	target.DragEnd()
}

func (m monkey) scroll() {
	if all := inSight[fyne.Scrollable](m.front()); all != nil {
		target := oneOf(m, all...)
		target.Scrolled(&fyne.ScrollEvent{PointEvent: m.within(target.(fyne.CanvasObject)), Scrolled: fyne.NewDelta(0, oneOf[float32](m, -75, 25, 75))})
	}
}

func (m monkey) hitAny() {
	m.key(&fyne.KeyEvent{Name: oneOf(m, fyne.KeySpace, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft, fyne.KeyUp, fyne.KeyDown, fyne.KeyHome, fyne.KeyEnd,
		fyne.KeyPageDown, fyne.KeyPageUp, fyne.KeyDelete, fyne.KeyEscape, fyne.KeyEscape, fyne.KeyEscape, fyne.KeyMinus, fyne.KeyPlus, fyne.KeyF5)})
}

func (m monkey) choose() {
	bar := m.window.MainMenu()
	if bar == nil || m.front() != m.window.Content() {
		m.key(&fyne.KeyEvent{Name: fyne.KeyEscape})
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

type typable interface {
	fyne.Focusable
	SetText(string)
}

func (m monkey) write() {
	if all := inSight[typable](m.front()); all != nil {
		target := oneOf(m, all...)
		target.SetText(oneOf(m, append([]string{"1", "2", "0.3", "1, 2", "1 -1 0.5", "2, 1, 3", "1e20, 1e-20", "1,2,3; 4,5,6"}, awkward...)...))
		target.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
}

func (m monkey) resize() {
	m.window.Resize(oneOf(m, fyne.NewSize(1280, 720), fyne.NewSize(1024, 640), fyne.NewSize(1024, 640), fyne.NewSize(300, 200), fyne.NewSize(1, 1)))
}

// catchUp does what other goroutines have asked for so far, and paints the pictures.
func (m monkey) catchUp() {
	for m.pull(); len(m.queue) > 0; {
		(<-m.queue)()
	}
	for _, p := range inSight[interface {
		paint(int, int) image.Image
		Size() fyne.Size
	}](m.window.Content()) {
		p.paint(int(p.Size().Width), int(p.Size().Height))
	}
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	t.Chdir(t.TempDir()) // for what it saves
	t.Setenv("HOME", t.TempDir())
	defer i18n.SetLanguage(i18n.English)
	m := monkey{newBench(t, "four-points"), rand.New(rand.NewPCG(*monkeySeed, 0))}
	moves := slices.Concat(slices.Repeat([]func(){m.tapAny, m.tapAny, m.tapAny, m.point, m.point, m.hitAny, m.hitAny, m.choose, m.choose, m.write, m.scroll}, 4), []func(){m.resize})
	for range *monkeyMoves {
		oneOf(m, moves...)()
		if top := m.window.Canvas().Overlays().Top(); top != nil && inSight[*widget.List](top) != nil {
			top.Hide() // a file browser would let it out of its folder
		}
		m.catchUp()
	}
	m.cancelTask()
	m.seek(0)
	text, err := m.file().Encode()
	if err != nil {
		t.Fatal(err)
	}
	if back, err := lab.Decode(text); err != nil || !slices.Equal(back.Data.X, m.doc.Data.X) {
		t.Errorf("what it left cannot be saved and opened: %v", err)
	}
}

func TestEveryFieldTakesOrRefusesAnything(t *testing.T) {
	for _, p := range []page{settingsPage, pointsPage, handPage} {
		b := newBench(t, "xor-madaline")
		b.try(func() { b.page = p })
		work := b.doc
		for _, f := range inSight[*field](b.window.Content()) {
			for _, text := range awkward {
				f.SetText(text)
				f.commit()
				refused, same := b.refusal != "", reflect.DeepEqual(b.doc, work)
				if mustRefuse := text == "abc" || text == "NaN" || text == "1e308"; (refused && !same) || (mustRefuse && !refused) {
					t.Errorf("%q in place of %q: refusal %q, and the work is the same: %v", text, f.value, b.refusal, same)
				}
				b.try(func() { b.load(lab.Cursor{Document: work}) })
			}
		}
	}
}
