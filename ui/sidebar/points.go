package sidebar

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

type pointsEditor interface {
	AddTypedPoint(coordinates string) error
	RetypePoint(row int, coordinates string) error
	SetPointClass(row, class int)
	RemovePoint(row int)
}

// pointsPage lists the points, so that coordinates can be typed.
type pointsPage struct {
	kit    *widgets.Kit
	editor pointsEditor
	state  *workspace.State

	content  fyne.CanvasObject
	list     *widget.List
	lines    []*pointLine
	newPoint *widgets.Field
}

// pointLine is one line of the list. The list reuses it for other points as it scrolls.
type pointLine struct {
	widget.BaseWidget
	row         int
	number      *widget.Label
	coordinates *widgets.Field
	class       *widgets.Button
	content     fyne.CanvasObject
}

// CreateRenderer implements fyne.Widget.
func (l *pointLine) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.content) }

func newPointsPage(kit *widgets.Kit, frame pageFrame, editor pointsEditor, state *workspace.State) *pointsPage {
	p := &pointsPage{kit: kit, editor: editor, state: state}
	p.list = widget.NewList(func() int { return p.data().Rows() }, p.newLine, p.fillLine)
	p.list.HideSeparators = true
	p.list.OnSelected = func(int) {
		p.list.UnselectAll()
		kit.Canvas.Unfocus()
	}
	p.newPoint = kit.Field(func(text string) { kit.Report(editor.AddTypedPoint(text)) })
	p.newPoint.OnEnter = func() {} // it keeps the focus for the next point
	list := widgets.WithWheel(p.list, func(event *fyne.ScrollEvent) {
		p.list.ScrollToOffset(p.list.GetScrollOffset() - event.Scrolled.DY)
	})
	p.content = frame.around(i18n.T("Points"), container.NewBorder(p.newPoint, nil, nil, nil, list))
	return p
}

// data is the points that are listed.
func (p *pointsPage) data() *model.Data { return p.state.Frame.Doc.Data }

// canEdit is false if the list is a moment behind, when a line's row may mean another point.
func (p *pointsPage) canEdit(line *pointLine) bool {
	return p.data() == p.state.Document.Data && line.row < p.data().Rows()
}

func (p *pointsPage) newLine() fyne.CanvasObject {
	line := &pointLine{number: widget.NewLabel("")}
	line.coordinates = p.kit.Field(func(text string) {
		if p.canEdit(line) {
			p.kit.Report(p.editor.RetypePoint(line.row, text))
		}
	})
	line.class = p.kit.Button(" ", i18n.T("Change its class"), func() {
		if data := p.data(); p.canEdit(line) {
			p.editor.SetPointClass(line.row, (int(data.Class[line.row])+1)%len(data.Classes))
		}
	})
	remove := p.kit.Button("", i18n.T("Remove it"), func() {
		if p.canEdit(line) {
			p.editor.RemovePoint(line.row)
		}
	}).WithIcon(theme.DeleteIcon())
	buttons := container.NewHBox(p.kit.MinWidth(110, line.class), remove, widgets.Gap(6))
	line.content = container.NewBorder(nil, nil, p.kit.MinWidth(40, line.number), buttons, line.coordinates)
	line.ExtendBaseWidget(line)
	p.lines = append(p.lines, line)
	return line
}

func (p *pointsPage) fillLine(row int, object fyne.CanvasObject) {
	line := object.(*pointLine)
	if line.row != row {
		line.coordinates.DropTyping() // that was for another point
	}
	line.row = row
	class := int(p.data().Class[row])
	widgets.SetLabel(line.number, strconv.Itoa(row+1))
	line.coordinates.SetValue(lab.WriteWeights(model.Weights{p.data().Row(row)}))
	line.class.Text = p.kit.ClassLabel(p.state.Snapshot(), class)
	line.class.SetIcon(p.kit.Style.MarkerIcon(class))
}

func (p *pointsPage) object() fyne.CanvasObject { return p.content }

func (p *pointsPage) show(state *workspace.State) {
	changed := p.state.Frame.Doc != state.Frame.Doc
	p.state = state
	if changed {
		p.list.Refresh()
	}
	if prompt := newPointPrompt(state); p.newPoint.PlaceHolder != prompt {
		p.newPoint.SetPlaceHolder(prompt)
	}
}

func newPointPrompt(state *workspace.State) string {
	snapshot := state.Snapshot()
	features := make([]string, min(len(snapshot.Data.Features), 4))
	for i := range features {
		features[i] = widgets.Shorten(snapshot.Feature(snapshot.Data, i), 12)
	}
	class := widgets.Shorten(snapshot.ClassName(state.ToolClass()), 12)
	return i18n.T("New point of class %s: type %s and Enter", class, strings.Join(features, ", "))
}

func (p *pointsPage) focus(row int) {
	p.list.ScrollTo(row)
	p.list.Refresh()
	number := strconv.Itoa(row + 1)
	if at := slices.IndexFunc(p.lines, func(line *pointLine) bool { return line.number.Text == number }); at >= 0 {
		p.lines[at].coordinates.FocusAndSelect()
	}
}
