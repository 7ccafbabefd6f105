package ui

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
)

// How the tests see the window: as a user does, by what is in sight.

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

// front is the dialog or menu that is open, or else the window's content.
func (b *bench) front() fyne.CanvasObject {
	if top := b.window.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return b.window.Content()
}

// pictureWidget is a widgets.Picture, or a widget that embeds one.
type pictureWidget interface {
	fyne.CanvasObject
	Shown() plotting.Picture
	Extent() vg.Rectangle
}

// pictureIn finds the first widget that shows a type of picture, or gives nil.
func pictureIn[T plotting.Picture](object fyne.CanvasObject) (holder pictureWidget, picture T) {
	for _, candidate := range inSight[pictureWidget](object) {
		if shown, is := candidate.Shown().(T); is {
			return candidate, shown
		}
	}
	return nil, picture
}

func textOf(block plotting.TextBlock) string {
	var text strings.Builder
	for _, paragraph := range block {
		text.WriteString(paragraph.Text + paragraph.Value + "\n")
	}
	return text.String()
}

// says checks the notice under the sidebar's page.
func (b *bench) says(want string) {
	b.t.Helper()
	_, card := pictureIn[plotting.Card](b.panels.sidebar.Content)
	if got := textOf(card.TextBlock); !strings.Contains(got, want) {
		b.t.Errorf("the notice is %q, without %q", got, want)
	}
}

// pageText is the working, or whichever text the sidebar's page has.
func (b *bench) pageText() string {
	for _, holder := range inSight[pictureWidget](b.panels.sidebar.Content) {
		switch shown := holder.Shown().(type) {
		case plotting.TextBlock:
			return textOf(shown)
		case plotting.Excerpt:
			return textOf(shown.TextBlock)
		}
	}
	return ""
}

func (b *bench) pageFields() []*widgets.Field {
	return inSight[*widgets.Field](b.panels.sidebar.Content)
}

// offers are the notice's buttons.
func (b *bench) offers() []*widgets.Button {
	parts := b.panels.sidebar.Content.Objects
	return inSight[*widgets.Button](parts[len(parts)-1])
}

func (b *bench) statusLine() plotting.Status {
	return b.panels.status.Content.Shown().(plotting.Status)
}

func (b *bench) labels() (texts []string) {
	for _, label := range inSight[*widget.Label](b.front()) {
		texts = append(texts, label.Text)
	}
	return texts
}

func (b *bench) hasLabel(text string) bool { return slices.Contains(b.labels(), text) }

// marks are those of a prediction.
func (b *bench) marks() string {
	isOther := func(text string) bool { return text != "✓" && text != "✗" }
	return strings.Join(slices.DeleteFunc(b.labels(), isOther), "")
}

func (b *bench) findButton(text string) fyne.Tappable {
	for _, own := range inSight[*widgets.Button](b.front()) {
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

// findItem looks through submenus too. The label may leave out the keys that follow it in brackets.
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

// menuBarItems are those of all its menus. In Present there are none.
func (b *bench) menuBarItems() (items []*fyne.MenuItem) {
	if bar := b.window.MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			items = append(items, menu.Items...)
		}
	}
	return items
}

func (b *bench) menuItem(label string) *fyne.MenuItem {
	b.t.Helper()
	item := findItem(b.menuBarItems(), label)
	if item == nil {
		b.t.Fatalf("the menus have no %q", label)
	}
	return item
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
