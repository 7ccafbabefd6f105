package lesson

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Prepare makes every page's scene, so that a fault in any is found before the lesson begins.
// The pages may show any of the given views.
func (l *Lesson) Prepare(views []View) error {
	var previous lab.Cursor
	for i, page := range l.Pages {
		if err := page.prepare(previous, views, l.Format); err != nil {
			return i18n.Errorf("page %d: %w", i+1, err)
		}
		previous = page.after
	}
	return nil
}

func (p *Page) prepare(previous lab.Cursor, views []View, format int) error {
	if err := p.Show.check(views); err != nil {
		return err
	}
	scene, err := p.Move.apply(previous, format)
	if err != nil {
		return err
	}
	p.scene = scene
	p.after = scene
	if p.Do != nil {
		p.after, err = p.Do.apply(scene, format)
	}
	return cmp.Or(err, p.Until.check(), p.Claims.check())
}

func (v View) check(views []View) error {
	if v == "" || slices.Contains(views, v) {
		return nil
	}
	names := make([]string, len(views))
	for i, view := range views {
		names[i] = string(view)
	}
	return i18n.Errorf("%q is not one of %s", v, strings.Join(names, " "))
}

// apply is the scene after the move, in a lesson of some format.
func (m *Move) apply(previous lab.Cursor, format int) (lab.Cursor, error) {
	doc, err := m.points(previous.Document, format)
	if err == nil {
		doc, err = doc.Set(0, m.Settings.settings())
	}
	if err == nil && m.Second != nil {
		doc, err = doc.Compare(m.Second.settings())
	}
	if err != nil {
		return lab.Cursor{}, err
	}
	if format < newestFormat {
		doc.Source.Format1Defaults = true // so that the run takes the steps that the texts were written for
	}
	scene := lab.Cursor{Document: doc}
	switch {
	case m.Speed > 0:
		scene.Step = lab.EndOfRun
	case m.Step != "":
		scene.Step, err = lab.ParseStep(string(m.Step))
	case previous.Document != nil && doc.SameRuns(previous.Document):
		scene.Step = previous.Step
	}
	return scene, err
}

// points is the document that the move begins with.
func (m *Move) points(previous *lab.Document, format int) (*lab.Document, error) {
	switch {
	case m.Example != "":
		return lab.OpenExample(m.Example)
	case m.Table != "":
		return readPoints(m.Table, format)
	case previous == nil:
		return nil, i18n.Errorf("the first page needs an example or a table")
	}
	return previous, nil
}

func readPoints(text string, format int) (*lab.Document, error) {
	table, err := dataset.Read(context.Background(), []byte(text), dataset.Dialect{}, nil)
	if err != nil {
		return nil, err
	}
	table.Format1Guesses = format < newestFormat
	reading, err := table.Choose(dataset.Choice{})
	if err != nil {
		return nil, err
	}
	return lab.New(&lab.Source{}, reading.Data), nil
}
