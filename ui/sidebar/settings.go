package sidebar

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

type settingsEditor interface {
	Set(name, value string) error
	SetAll(values lab.Values) error
	NewStart()
}

// settingsPage is a form made from lab.Fields. It stands beside the plane, so each change is seen at once.
type settingsPage struct {
	kit    *widgets.Kit
	editor settingsEditor
	state  *workspace.State

	content   fyne.CanvasObject
	body      *fyne.Container
	form      *fyne.Container
	rows      []*settingRow
	book      *settingRow
	formula   *widgets.Picture
	automatic *widgets.Button
}

// settingRow has whichever controls its field needs. The others are nil.
type settingRow struct {
	field    *lab.Field
	label    *widget.Label
	controls fyne.CanvasObject
	choices  *widgets.Select
	typed    *widgets.Field
	check    *widgets.Check
}

func newSettingsPage(kit *widgets.Kit, frame pageFrame, editor settingsEditor) *settingsPage {
	p := &settingsPage{kit: kit, editor: editor, form: container.New(layout.NewFormLayout()), formula: kit.Picture()}
	p.book = p.newRow(lab.FieldNamed(lab.BookSetting))
	for _, group := range []lab.Group{lab.Training, lab.Convention, lab.Network} {
		p.addGroup(group)
	}
	// The formula stays in sight while the form scrolls, so that each change shows in it.
	head := container.NewBorder(nil, nil, p.book.label, nil, p.book.controls)
	scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 10), p.form))
	p.body = container.New(widgets.LayoutFunc(p.layout), head, p.formula, widgets.WithWheel(scroll, scroll.Scrolled))
	hint := i18n.T("Leave the rate, order, standardising and epoch limit to the program")
	p.automatic = kit.Button(i18n.T("Automatic"), hint, func() { kit.Report(editor.SetAll(lab.AllAutomatic())) })
	p.content = frame.around(i18n.T("Settings"), p.body, p.automatic)
	return p
}

func (p *settingsPage) layout(objects []fyne.CanvasObject, size fyne.Size) {
	head := widgets.HeightOf(objects[0])
	formula := p.kit.TextHeight(p.formula.Shown().(plotting.TextBlock), size.Width, plotting.SmallestType)
	widgets.PlaceRows(objects, size.Width, head, formula, max(size.Height-head-formula, 0))
}

func (p *settingsPage) addGroup(group lab.Group) {
	p.form.Objects = append(p.form.Objects, widgets.Gap(0), widget.NewSeparator())
	for _, field := range lab.Fields {
		if field.Group == group {
			row := p.newRow(field)
			p.rows = append(p.rows, row)
			p.form.Objects = append(p.form.Objects, row.label, row.controls)
		}
	}
}

func (p *settingsPage) newRow(field *lab.Field) *settingRow {
	row := &settingRow{field: field, label: widget.NewLabel(i18n.Lookup(field.Label))}
	set := func(value string) { p.kit.Report(p.editor.Set(field.Name, value)) }
	var controls []fyne.CanvasObject
	if field.Switch {
		row.label.Text = ""
		row.check = p.kit.Check(i18n.Lookup(field.Label), func(on bool) { set(strconv.FormatBool(on)) })
		controls = append(controls, row.check)
	}
	if field.Choices != nil {
		var labels []string
		for _, choice := range field.Choices {
			labels = append(labels, i18n.Lookup(choice.Label))
		}
		row.choices = p.kit.Select(labels, func(i int) { set(field.Choices[i].Value) })
		controls = append(controls, row.choices)
	}
	if field.Typed {
		row.typed = p.kit.Field(func(text string) { set(fromForm(field, p.state.Snapshot(), text)) })
		row.typed.PlaceHolder = i18n.Lookup(field.Prompt)
		controls = append(controls, row.typed)
	}
	if field.Name == lab.SeedSetting {
		newStart := p.kit.Button(i18n.T("New start"), i18n.T("Draw other random start weights"), p.editor.NewStart)
		controls = []fyne.CanvasObject{container.NewBorder(nil, nil, nil, newStart, row.typed)}
	}
	row.controls = container.NewVBox(controls...)
	return row
}

func (p *settingsPage) object() fyne.CanvasObject { return p.content }

func (p *settingsPage) show(state *workspace.State) {
	p.state = state
	settings := state.Frame.Doc.Trials[state.Trial].Settings
	snapshot := state.Snapshot()
	p.book.choices.SetChoice(settings.BookTitle())
	p.formula.SetIfChanged(views.WorkingBlock(explain.Working{Lines: snapshot.Formulas(snapshot.Learner)[1:]}))
	widgets.SetEnabled(p.automatic, !settings.Automatic())
	widgets.Relayout(p.body)
	rowsMoved := false
	for _, row := range p.rows {
		applies := row.field.Applies == nil || row.field.Applies(settings)
		rowsMoved = rowsMoved || applies != row.label.Visible()
		widgets.SetVisible(row.label, applies)
		widgets.SetVisible(row.controls, applies)
		row.show(settings, snapshot)
	}
	if rowsMoved {
		p.form.Refresh()
	}
}

func (r *settingRow) show(settings lab.Settings, snapshot *explain.Snapshot) {
	r.showName(settings, snapshot)
	value := r.field.InForce(settings, snapshot)
	if r.check != nil {
		r.check.SetChecked(value == "true")
	}
	if r.choices != nil {
		choice := i18n.T("As typed below")
		if at := choiceIndex(r.field, value); at >= 0 {
			choice = r.choices.Options[at]
		}
		r.choices.SetChoice(choice)
	}
	if r.typed != nil {
		r.typed.SetValue(toForm(r.field, settings, snapshot))
	}
}

// showName also tells a value that the program chose, and may choose anew, from one that the user set.
func (r *settingRow) showName(settings lab.Settings, snapshot *explain.Snapshot) {
	name := i18n.Lookup(r.field.Label)
	if r.field.Name == lab.WeightsSetting {
		name += "\n\n" + snapshot.WeightNames(snapshot.Learner, 0)
	}
	if slices.Contains(lab.Automatic, r.field.Name) && r.field.Get(settings) == lab.Auto {
		name = i18n.T("%s (auto)", name)
	}
	if r.check == nil {
		widgets.SetLabel(r.label, name)
	} else if r.check.Text != name {
		r.check.SetText(name)
	}
}
