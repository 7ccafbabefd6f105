package bars

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// toolButtons choose what a click in the plane does.
type toolButtons struct {
	kit     *widgets.Kit
	setTool func(workspace.Tool)
	state   *workspace.State

	positive, negative *outlinedButton
	classMenu          *outlinedButton // in place of those two when there are more classes
	menuClass          int             // whose marker that has
	erase              *outlinedButton
}

// outlinedButton is outlined when chosen, as its marker would be lost on a coloured background.
type outlinedButton struct {
	*widgets.Button
	outline *canvas.Rectangle
	content fyne.CanvasObject
}

func newToolButtons(kit *widgets.Kit, setTool func(workspace.Tool)) *toolButtons {
	t := &toolButtons{kit: kit, setTool: setTool}
	t.positive = t.classButton(1)
	t.negative = t.classButton(0)
	menu := kit.MenuButton(i18n.T("Choose the class that a click adds"), t.classItems)
	t.classMenu = t.outlined(menu.WithIcon(kit.Style.MarkerIcon(0)))
	t.erase = t.outlined(kit.Button(i18n.T("Erase"), i18n.T("A click on a point removes it"), func() {
		setTool(workspace.Eraser)
	}))
	return t
}

func (t *toolButtons) outlined(button *widgets.Button) *outlinedButton {
	outline := &canvas.Rectangle{
		StrokeColor:  t.kit.Style.Theme.Accent,
		StrokeWidth:  2.5,
		CornerRadius: theme.InputRadiusSize(),
	}
	return &outlinedButton{Button: button, outline: outline, content: container.NewStack(button, outline)}
}

func (t *toolButtons) classButton(class int) *outlinedButton {
	button := t.kit.Button("", i18n.T("A click in the plane adds a point of this class"), func() {
		t.setTool(workspace.Tool(class))
	})
	return t.outlined(button.WithIcon(t.kit.Style.MarkerIcon(class)))
}

func (t *toolButtons) classItems() (items []*fyne.MenuItem) {
	snapshot := t.state.Snapshot()
	for class := range snapshot.Data.Classes {
		tool := workspace.Tool(class)
		name := widgets.Shorten(snapshot.ClassName(class), 40)
		item := t.kit.CheckedItem(name, t.state.Tool == tool, func() { t.setTool(tool) })
		item.Icon = t.kit.Style.MarkerIcon(class)
		items = append(items, item)
	}
	return items
}

func (t *toolButtons) objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{t.positive.content, t.negative.content, t.classMenu.content, t.erase.content}
}

func (t *toolButtons) show(state *workspace.State) {
	t.state = state
	snapshot := state.Snapshot()
	if class := state.ToolClass(); class != t.menuClass {
		t.menuClass = class
		t.classMenu.SetIcon(t.kit.Style.MarkerIcon(class))
	}
	t.positive.SetText(t.kit.ClassLabel(snapshot, 1))
	t.negative.SetText(t.kit.ClassLabel(snapshot, 0))
	t.classMenu.SetText(t.kit.ClassLabel(snapshot, t.menuClass) + " ▾")

	twoClasses := len(snapshot.Data.Classes) == 2
	widgets.SetVisible(t.positive.content, twoClasses)
	widgets.SetVisible(t.negative.content, twoClasses)
	widgets.SetVisible(t.classMenu.content, !twoClasses)

	widgets.SetVisible(t.positive.outline, state.Tool == 1)
	widgets.SetVisible(t.negative.outline, state.Tool == 0)
	widgets.SetVisible(t.classMenu.outline, state.Tool != workspace.Eraser)
	widgets.SetVisible(t.erase.outline, state.Tool == workspace.Eraser)
}
