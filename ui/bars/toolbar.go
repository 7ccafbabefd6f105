// Package bars has the strips across the window: the toolbar, a lesson's banner, and the play controls.
package bars

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// ToolbarEditor is the edits that the toolbar can make.
type ToolbarEditor interface {
	Set(name, value string) error
	Clear()
	Undo()
	Redo()
	ToggleComparison() error
	AddClass() error
	RemoveClass(class int) error
}

// ToolbarView is what the toolbar can change about the window.
type ToolbarView interface {
	SetTool(tool workspace.Tool)
	TogglePage(page workspace.Page)
	OpenTab(id views.ID)
}

// ToolbarActions are all that the toolbar can do.
type ToolbarActions struct {
	Editor      ToolbarEditor
	View        ToolbarView
	OpenExample func(name string) error
}

// toolbarRules have a button each. The other rules are under More.
var toolbarRules = []*model.Rule{model.Perceptron, model.Adaline}

// Toolbar chooses the points, the tool and the learner.
type Toolbar struct {
	Content fyne.CanvasObject

	kit     *widgets.Kit
	actions ToolbarActions
	state   *workspace.State
	row     *fyne.Container
	width   float32 // that the row needed when it was last arranged

	examples   *widgets.Button
	tools      *toolButtons
	undo, redo *widgets.Button
	rules      []*widgets.Button // one for each of toolbarRules
	more       *widgets.Button
	rateLabel  *widget.Label
	rate       *widgets.Field
	limit      *widgets.Button
	limitRoom  fyne.CanvasObject // kept, if there is any to spare, so that choosing a rule moves no button
	settings   *widgets.Button
}

// NewToolbar makes the toolbar.
func NewToolbar(kit *widgets.Kit, actions ToolbarActions) *Toolbar {
	t := &Toolbar{kit: kit, actions: actions}
	controls := append(t.pointControls(), layout.NewSpacer())
	t.row = container.NewHBox(append(controls, t.learnerControls()...)...)
	t.Content = strip(kit, t.row, 7, 7)
	return t
}

// strip is the background of a row of controls. It scrolls rather than force a small window to grow.
func strip(kit *widgets.Kit, controls fyne.CanvasObject, above, below float32) fyne.CanvasObject {
	padded := container.New(layout.NewCustomPaddedLayout(above, below, 10, 10), controls)
	return container.NewStack(canvas.NewRectangle(kit.Style.Theme.Bar()), container.NewHScroll(padded))
}

func (t *Toolbar) pointControls() []fyne.CanvasObject {
	editor := t.actions.Editor
	t.examples = t.kit.MenuButton(i18n.T("Choose an example"), func() []*fyne.MenuItem {
		return ExampleItems(t.kit, t.actions.OpenExample)
	})
	t.tools = newToolButtons(t.kit, t.actions.View.SetTool)
	clearPoints := t.kit.Button(i18n.T("Clear"), i18n.T("Remove all the points"), editor.Clear)
	t.undo = t.kit.Button("", i18n.T("Undo"), editor.Undo).WithIcon(theme.ContentUndoIcon())
	t.redo = t.kit.Button("", i18n.T("Redo"), editor.Redo).WithIcon(theme.ContentRedoIcon())

	controls := append([]fyne.CanvasObject{t.examples, widgets.Gap(6)}, t.tools.objects()...)
	return append(controls, clearPoints, t.undo, t.redo)
}

func (t *Toolbar) learnerControls() (controls []fyne.CanvasObject) {
	view := t.actions.View
	for _, rule := range toolbarRules {
		choose := func() { t.set(lab.RuleSetting, rule.Name) }
		button := t.kit.Button(explain.RuleName(rule), explain.RuleSummary(rule), choose)
		t.rules = append(t.rules, button)
		controls = append(controls, button)
	}
	t.more = t.kit.MenuButton(i18n.T("Other rules and networks"), t.moreItems)
	t.rateLabel = widget.NewLabel("")
	t.rate = t.kit.Field(func(text string) { t.set(lab.RateSetting, text) })
	t.limit = t.kit.Button("", i18n.T("ADALINE is stable on these points at any rate under this"), func() {
		view.OpenTab(views.Why)
	}).Flat()
	t.limitRoom = widgets.Gap(t.kit.Scaled(96))
	t.settings = t.kit.Button(i18n.T("Settings"), i18n.T("Start weights, order, batch and conventions"), func() {
		view.TogglePage(workspace.SettingsPage)
	})
	limit := container.NewStack(t.limitRoom, t.limit)
	return append(controls, t.more, t.rateLabel, t.kit.MinWidth(72, t.rate), limit, t.settings)
}

func (t *Toolbar) set(name, value string) { t.kit.Report(t.actions.Editor.Set(name, value)) }

// Show shows a state.
func (t *Toolbar) Show(state *workspace.State) {
	t.state = state
	snapshot := state.Snapshot()
	titleLetters := 20
	if t.kit.Narrow() {
		titleLetters = 12
	}
	title := cmp.Or(state.Frame.Doc.Title(), i18n.T("Examples"))
	t.examples.SetText(widgets.Shorten(title, titleLetters) + " ▾")
	t.tools.show(state)
	widgets.SetEnabled(t.undo, state.CanUndo)
	widgets.SetEnabled(t.redo, state.CanRedo)
	for i, rule := range toolbarRules {
		t.rules[i].SetHighlighted(snapshot.Settings.Rule == rule)
	}
	chosen := chosenUnderMore(snapshot)
	t.more.SetText(cmp.Or(chosen, i18n.T("More")) + " ▾")
	t.more.SetHighlighted(chosen != "")
	t.showRate(snapshot)
	t.settings.SetHighlighted(state.Page == workspace.SettingsPage)
	if width := t.row.MinSize().Width; width != t.width {
		t.width = width
		widgets.Relayout(t.row)
	}
}

func (t *Toolbar) showRate(snapshot *explain.Snapshot) {
	label := snapshot.Symbols.Rate
	if !t.kit.Narrow() {
		label = i18n.T("Rate %s", label)
	}
	widgets.SetLabel(t.rateLabel, label)
	t.rate.SetValue(explain.Plain(snapshot.Rate))

	if facts := t.state.Frame.Facts[t.state.Trial]; facts != nil && facts.Optimum != nil {
		t.limit.SetText(i18n.T("limit %s", explain.SafeLimit(facts.RateLimit)))
		if snapshot.Rate >= facts.RateLimit {
			t.limit.SetImportance(widget.DangerImportance)
		} else {
			t.limit.SetImportance(widget.LowImportance)
		}
	}
	widgets.SetVisible(t.limitRoom, !t.kit.Narrow())
	widgets.SetVisible(t.limit, snapshot.Settings.Rule.Feedback == model.FromNet && snapshot.Data.Rows() > 0)
}
