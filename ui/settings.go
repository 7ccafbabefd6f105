package ui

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
	"perceptron-lab/ui/player"
)

// settings is a form made from lab.Fields. It stands beside the plane, so each change is seen at once.
type settings struct {
	desk      *desk
	content   fyne.CanvasObject
	body      *fyne.Container
	form      *fyne.Container
	rows      []*settingRow
	book      *settingRow
	formula   *picture
	automatic *button
}

// settingRow has whichever controls its field needs.
type settingRow struct {
	*lab.Field
	label   *widget.Label
	box     fyne.CanvasObject
	choices *selector
	typed   *field
	tick    *check
}

func newSettings(d *desk) *settings {
	s := &settings{desk: d, form: container.New(layout.NewFormLayout())}
	s.book, s.formula = d.settingRow(lab.FieldNamed("book")), newPicture(d)
	for _, group := range []lab.Group{lab.Training, lab.Convention, lab.Network} {
		s.form.Objects = append(s.form.Objects, gap(0), widget.NewSeparator())
		for _, f := range lab.Fields {
			if f.Group == group {
				row := d.settingRow(f)
				s.rows, s.form.Objects = append(s.rows, row), append(s.form.Objects, row.label, row.box)
			}
		}
	}
	// The formula stays in sight while the form scrolls, so that each change shows in it.
	head := container.NewBorder(nil, nil, s.book.label, nil, s.book.box)
	scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 10), s.form))
	s.body = container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		top, formula := heightOf(head), d.sheetHeight(s.formula.shown.(plotting.TextBlock), size.Width, plotting.SmallestType)
		stack(size.Width, objects, top, formula, max(size.Height-top-formula, 0))
	}), head, s.formula, withWheel(scroll, scroll.Scrolled))
	s.automatic = d.button(i18n.T("Automatic"), i18n.T("Leave the rate, order, standardising and epoch limit to the program"), func() {
		d.accept(d.doc.Set(d.ownTrial(), lab.AllAutomatic()))
	})
	s.content = d.titled(i18n.T("Settings"), s.body, s.automatic)
	return s
}

func (d *desk) settingRow(f *lab.Field) *settingRow {
	row := &settingRow{Field: f, label: widget.NewLabel(i18n.Lookup(f.Label))}
	var controls []fyne.CanvasObject
	if f.Switch {
		row.label.Text = ""
		row.tick = d.check(i18n.Lookup(f.Label), func(on bool) { d.set(f.Name, strconv.FormatBool(on)) })
		controls = append(controls, row.tick)
	}
	if f.Choices != nil {
		labels := make([]string, len(f.Choices))
		for i, choice := range f.Choices {
			labels[i] = i18n.Lookup(choice.Label)
		}
		row.choices = d.selector(labels, func(i int) { d.set(f.Name, f.Choices[i].Value) })
		controls = append(controls, row.choices)
	}
	if f.Typed {
		row.typed = d.field(func(text string) { d.set(f.Name, fromForm(f, d.frame.Snapshots[d.trial], text)) })
		row.typed.PlaceHolder = i18n.Lookup(f.Prompt)
		controls = append(controls, row.typed)
	}
	if f.Name == "seed" {
		again := d.button(i18n.T("New start"), i18n.T("Draw other random start weights"), d.newStart)
		controls = []fyne.CanvasObject{container.NewBorder(nil, nil, nil, again, row.typed)}
	}
	row.box = container.NewVBox(controls...)
	return row
}

func (s *settings) object() fyne.CanvasObject { return s.content }

func (s *settings) show(f *player.Frame) {
	trial, moved := s.desk.trial, false
	current := f.Doc.Trials[trial].Settings
	m := f.Snapshots[trial]
	s.book.choices.setChoice(-1, current.BookTitle())
	s.formula.update(views.WorkingBlock(explain.Working{Lines: m.Formulas(m.Learner)[1:]}))
	enable(s.automatic, !current.Automatic())
	relayout(s.body)
	for _, row := range s.rows {
		applies := row.Applies == nil || row.Applies(current)
		moved = reveal(row.label, applies) || moved
		reveal(row.box, applies)
		row.show(current, m)
	}
	if moved {
		s.form.Refresh()
	}
}

func (r *settingRow) show(current lab.Settings, m *explain.Snapshot) {
	value := r.InForce(current, m)
	if r.Name == "weights" {
		setLabel(r.label, i18n.Lookup(r.Label)+"\n\n"+m.WeightNames(m.Learner, 0))
	}
	r.markAutomatic(current)
	if r.tick != nil {
		r.tick.SetChecked(value == "true")
	}
	if r.choices != nil {
		r.choices.setChoice(slices.IndexFunc(r.Choices, func(c lab.Choice) bool { return c.Value == value }), i18n.T("As typed below"))
	}
	if r.typed != nil {
		r.typed.setValue(toForm(r.Field, current, m))
	}
}

// markAutomatic tells a value that the program chose, and may choose anew, from one that the user set.
func (r *settingRow) markAutomatic(current lab.Settings) {
	if !slices.Contains(lab.Automatic, r.Name) {
		return
	}
	name := i18n.Lookup(r.Label)
	if r.Get(current) == lab.Auto {
		name = i18n.T("%s (auto)", name)
	}
	if r.tick == nil {
		setLabel(r.label, name)
	} else if r.tick.Text != name {
		r.tick.SetText(name)
	}
}
