package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/assets/words"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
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
		top, formula := heightOf(head), d.sheetHeight(s.formula.shown.(plotting.Sheet), size.Width, plotting.SmallestType)
		stack(size.Width, objects, top, formula, max(size.Height-top-formula, 0))
	}), head, s.formula, withWheel(scroll, scroll.Scrolled))
	s.automatic = d.button(words.T("Automatic"), words.T("Leave the rate, order, standardising and epoch limit to the program"), func() {
		d.accept(d.doc.Set(d.ownTrial(), lab.AllAutomatic()))
	})
	s.content = d.titled(words.T("Settings"), s.body, s.automatic)
	return s
}

func (d *desk) settingRow(f *lab.Field) *settingRow {
	row := &settingRow{Field: f, label: widget.NewLabel(words.Of(f.Label))}
	var controls []fyne.CanvasObject
	if f.Switch {
		row.label.Text = ""
		row.tick = d.check(words.Of(f.Label), func(on bool) { d.set(f.Name, strconv.FormatBool(on)) })
		controls = append(controls, row.tick)
	}
	if f.Choices != nil {
		labels := make([]string, len(f.Choices))
		for i, choice := range f.Choices {
			labels[i] = words.Of(choice.Label)
		}
		row.choices = d.selector(labels, func(i int) { d.set(f.Name, f.Choices[i].Value) })
		controls = append(controls, row.choices)
	}
	if f.Typed {
		row.typed = d.field(func(text string) { d.set(f.Name, f.FromForm(d.frame.Moments[d.trial], text)) })
		row.typed.PlaceHolder = words.Of(f.Prompt)
		controls = append(controls, row.typed)
	}
	if f.Name == "seed" {
		again := d.button(words.T("New start"), words.T("Draw other random start weights"), d.newStart)
		controls = []fyne.CanvasObject{container.NewBorder(nil, nil, nil, again, row.typed)}
	}
	row.box = container.NewVBox(controls...)
	return row
}

func (s *settings) object() fyne.CanvasObject { return s.content }

func (s *settings) show(f *player.Frame) {
	trial, moved := s.desk.trial, false
	current := f.Doc.Trials[trial].Settings
	m := f.Moments[trial]
	s.book.choices.setChoice(-1, current.BookTitle())
	s.formula.update(plotting.WorkingSheet(explain.Working{Lines: m.Formulas(m.Learner)[1:]}))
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

func (r *settingRow) show(current lab.Settings, m *explain.Moment) {
	value := r.InForce(current, m)
	if r.Name == "weights" {
		setLabel(r.label, words.Of(r.Label)+"\n\n"+m.WeightNames(m.Learner, 0))
	}
	r.markAutomatic(current)
	if r.tick != nil {
		r.tick.SetChecked(value == "true")
	}
	if r.choices != nil {
		r.choices.setChoice(slices.IndexFunc(r.Choices, func(c lab.Choice) bool { return c.Value == value }), words.T("As typed below"))
	}
	if r.typed != nil {
		r.typed.setValue(r.ToForm(current, m))
	}
}

// markAutomatic tells a value that the program chose, and may choose anew, from one that the user set.
func (r *settingRow) markAutomatic(current lab.Settings) {
	if !slices.Contains(lab.Automatic, r.Name) {
		return
	}
	name := words.Of(r.Label)
	if r.Get(current) == lab.Auto {
		name = words.T("%s (auto)", name)
	}
	if r.tick == nil {
		setLabel(r.label, name)
	} else if r.tick.Text != name {
		r.tick.SetText(name)
	}
}
