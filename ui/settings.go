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
	"perceptron-lab/ui/player"
)

// settings is a form made from lab.Fields. It stands beside the plane, so each change is seen at once.
type settings struct {
	desk    *desk
	content fyne.CanvasObject
	form    *fyne.Container
	rows    []*settingRow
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
	for _, f := range lab.Fields {
		if f.Group != lab.Basic {
			row := d.settingRow(f)
			s.rows, s.form.Objects = append(s.rows, row), append(s.form.Objects, row.label, row.box)
		}
	}
	s.content = d.titled(words.T("Settings"), container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 10), s.form)))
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
	for _, row := range s.rows {
		applies := row.Applies == nil || row.Applies(current)
		moved = reveal(row.label, applies) || moved
		reveal(row.box, applies)
		row.show(current, f.Moments[trial])
	}
	if moved {
		s.form.Refresh()
	}
}

func (r *settingRow) show(current lab.Settings, m *explain.Moment) {
	value := r.InForce(current, m)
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
