package ui

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

type shiftedApp struct{ fyne.App }

func (a shiftedApp) Driver() fyne.Driver { return shiftedDriver{a.App.Driver(), nil} }

type shiftedDriver struct {
	fyne.Driver
	desktopDriver
}

type desktopDriver = desktop.Driver

func (shiftedDriver) CurrentKeyModifiers() fyne.KeyModifier { return fyne.KeyModifierShift }

func (b *bench) typeKey(name fyne.KeyName) {
	if b.shiftHeld {
		app := b.app
		b.app = shiftedApp{app}
		defer func() { b.app = app }()
	}
	b.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
}
func (b *bench) hit(name fyne.KeyName)    { b.typeKey(name); b.settle() }
func (b *bench) setAll(values lab.Values) { b.try(func() { b.accept(b.doc.Set(0, values)) }) }
func (b *bench) position() int            { return b.frame.Position }
func (b *bench) shown() *player.Frame     { return b.frame }
func (b *bench) document() *lab.Document  { return b.doc }
func (b *bench) zoom() float32            { return b.style.zoom }
func (b *bench) theme() *plotting.Theme   { return b.style.look }
func (b *bench) limits() plotting.Limits  { return b.options.Limits }
func (b *bench) haloedRow() int           { return b.asked - 1 }
func (b *bench) firstTableRow() int       { return b.frame.Table.Top }
func (b *bench) pageFields() []*field     { return inSight[*field](panelOf[*side](b.desk).content) }
func (b *bench) statusLine() plotting.Status {
	return panelOf[*transport](b.desk).status.shown.(plotting.Status)
}

func (b *bench) scrollTable(by float32) {
	inSight[*table](b.front())[0].Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, by)})
	b.settle()
}

func (b *bench) hover(x, y float64) {
	b.stage.plane.MouseMoved(&desktop.MouseEvent{PointEvent: b.eventAt(x, y)})
}

func (b *bench) turnWheel(by float32) {
	b.stage.plane.Scrolled(&fyne.ScrollEvent{PointEvent: b.eventAt(1, 1), Scrolled: fyne.NewDelta(0, by)})
}

func (b *bench) hasPoints(coordinates ...float64) {
	b.t.Helper()
	if got := b.document().Data.X; !slices.Equal(got, coordinates) {
		b.t.Errorf("the points are %v, not %v", got, coordinates)
	}
}

func (b *bench) hasLabel(text string) bool {
	return slices.ContainsFunc(inSight[*widget.Label](b.front()), func(l *widget.Label) bool { return l.Text == text })
}

func (b *bench) marks() (marks string) {
	for _, label := range inSight[*widget.Label](b.front()) {
		if label.Text == "✓" || label.Text == "✗" {
			marks += label.Text
		}
	}
	return marks
}

func (b *bench) findButton(text string) fyne.Tappable {
	for _, own := range inSight[*button](b.front()) {
		if own.Text == text {
			return own
		}
	}
	for _, plain := range inSight[*widget.Button](b.front()) {
		if plain.Text == text {
			return plain
		}
	}
	return nil
}

func (b *bench) hasButton(text string) bool { return b.findButton(text) != nil }

func (b *bench) tap(text string) {
	b.t.Helper()
	if !b.hasButton(text) {
		b.t.Fatalf("there is no button %q", text)
	}
	test.Tap(b.findButton(text))
	b.settle()
}

func findItem(items []*fyne.MenuItem, label string) *fyne.MenuItem {
	for _, item := range items {
		if item.Label == label || strings.HasPrefix(item.Label, label+"   (") {
			return item
		}
		if item.ChildMenu == nil {
			continue
		}
		if found := findItem(item.ChildMenu.Items, label); found != nil {
			return found
		}
	}
	return nil
}

func (b *bench) menuItem(label string) *fyne.MenuItem {
	b.t.Helper()
	for _, menu := range b.window.MainMenu().Items {
		if item := findItem(menu.Items, label); item != nil {
			return item
		}
	}
	b.t.Fatalf("the menus have no %q", label)
	return nil
}

func (b *bench) chooseFromMenu(label string) {
	b.t.Helper()
	b.menuItem(label).Action()
	b.settle()
}

// popUpItems lists the menu that has popped up. Fyne does not export the type of its rows, but does their Item.
func (b *bench) popUpItems() (items []*fyne.MenuItem) {
	for _, menu := range inSight[*widget.PopUpMenu](b.front()) {
		for _, row := range menu.Items {
			if item := reflect.ValueOf(row).Elem().FieldByName("Item"); item.IsValid() {
				items = append(items, item.Interface().(*fyne.MenuItem))
			}
		}
	}
	return items
}

func (b *bench) chooseFromPopUp(label string) {
	b.t.Helper()
	item := findItem(b.popUpItems(), label)
	if item == nil {
		b.t.Fatalf("the menu has no %q", label)
	}
	b.front().Hide()
	item.Action()
	b.settle()
}

// submitPath answers a dialog that asks where to write.
func (b *bench) submitPath(path string) {
	b.window.Canvas().Focused().(*entry).SetText(path)
	b.tap("Save")
}
