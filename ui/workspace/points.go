package workspace

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// The edits of single points. Each ignores a row that is gone, as a panel may be an edit behind.

func (e *Editor) data() *model.Data { return e.documents.current.Data }

func (e *Editor) hasRow(row int) bool { return row >= 0 && row < e.data().Rows() }

// withPoints is the document with other points, learning on from where the line is.
func (e *Editor) withPoints(data *model.Data) *lab.Document {
	if !e.documents.frameIsCurrent() {
		return e.documents.current.WithPoints(data, nil)
	}
	return e.documents.current.WithPoints(data, e.playback.frame.InitialStates())
}

func (e *Editor) setPoints(data *model.Data) { e.documents.edit(e.withPoints(data)) }

// AddClickedPoint adds a point of the tool's class, or of the class after that.
func (e *Editor) AddClickedPoint(point []float64, otherClass bool) error {
	data := e.data()
	if len(data.Features) > 2 {
		return i18n.Errorf("A click gives two coordinates, but these points have %d. "+
			"Type a new one under Edit, List of points.", len(data.Features))
	}
	class := e.view.state.Tool.Class()
	if otherClass {
		class = (class + 1) % len(data.Classes)
	}
	for row := range data.Rows() {
		if int(data.Class[row]) == class && slices.Equal(data.Row(row), point) {
			return nil // a double click means one point
		}
	}
	e.setPoints(dataset.Add(data, point, class))
	return nil
}

// AddTypedPoint adds a point of the tool's class, and brings it into sight.
func (e *Editor) AddTypedPoint(coordinates string) error {
	point, err := lab.ParsePoint(coordinates, len(e.data().Features))
	if err != nil {
		return err
	}
	e.view.include(point)
	e.setPoints(dataset.Add(e.data(), point, e.view.state.Tool.Class()))
	return nil
}

// RetypePoint moves a point, and brings it into sight.
func (e *Editor) RetypePoint(row int, coordinates string) error {
	point, err := lab.ParsePoint(coordinates, len(e.data().Features))
	if err != nil || !e.hasRow(row) {
		return err
	}
	e.view.include(point)
	e.setPoints(dataset.Move(e.data(), row, point))
	return nil
}

// SetPointClass gives a point another class.
func (e *Editor) SetPointClass(row, class int) {
	if e.hasRow(row) && class < len(e.data().Classes) {
		e.setPoints(dataset.SetClass(e.data(), row, class))
	}
}

// RemovePoint removes a point.
func (e *Editor) RemovePoint(row int) {
	if e.hasRow(row) {
		e.setPoints(dataset.Remove(e.data(), row))
		e.view.state.HoveredRow = NoRow // the rows after it have moved up
	}
}

// RemoveHoveredPoint removes the point under the pointer, if there is one.
func (e *Editor) RemoveHoveredPoint() { e.RemovePoint(e.view.state.HoveredRow) }

// TogglePixel changes one pixel of a point that is a letter.
func (e *Editor) TogglePixel(row, pixel int) {
	if e.hasRow(row) {
		e.setPoints(dataset.Move(e.data(), row, dataset.Toggle(e.data().Row(row), pixel)))
	}
}

// AddOwnLetter adds the letter that the user has drawn to the tool's class.
func (e *Editor) AddOwnLetter() {
	if dataset.AreLetters(e.data()) {
		e.setPoints(dataset.Add(e.data(), e.view.state.Options.Letter, e.view.state.Tool.Class()))
	}
}
