package workspace

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// Editor changes the open document. Every change can be undone.
type Editor struct {
	documents *documents
	playback  *Playback
	view      *View
	status    *status

	dragHasUndoStep bool
}

// apply makes an edit, unless it could not be prepared.
func (e *Editor) apply(next *lab.Document, err error) error {
	if err != nil {
		return err
	}
	e.documents.edit(next)
	return nil
}

// Undo takes the last edit back.
func (e *Editor) Undo() { e.documents.undo() }

// Redo makes it again.
func (e *Editor) Redo() { e.documents.redo() }

// Set changes one setting of the learner on show.
func (e *Editor) Set(name, value string) error { return e.SetAll(lab.Values{name: value}) }

// SetAll changes several as one edit.
func (e *Editor) SetAll(values lab.Values) error {
	return e.apply(e.documents.current.Set(e.documents.trial(), values))
}

// SetWeights starts the learner on show from weights that are in its present units.
func (e *Editor) SetWeights(weights model.Weights) error { return e.apply(e.withWeights(weights)) }

func (e *Editor) withWeights(weights model.Weights) (*lab.Document, error) {
	return e.documents.current.SetWeights(e.documents.trial(), e.view.snapshot().Learner, weights)
}

// Reset goes back to the start weights.
func (e *Editor) Reset() {
	e.documents.edit(e.documents.current.Reset())
	e.playback.Seek(0)
}

// NewStart draws other random start weights.
func (e *Editor) NewStart() { e.documents.edit(e.documents.current.NewStart()) }

// NewHiddenLayer draws another fixed hidden layer, also in place of one that was typed.
func (e *Editor) NewHiddenLayer() error {
	reseeded := e.documents.current.NewStart()
	return e.apply(reseeded.Set(e.documents.trial(), lab.Values{lab.HiddenWeightsSetting: ""}))
}

// ToggleComparison adds a second learner, or keeps only the one on show.
func (e *Editor) ToggleComparison() error {
	doc := e.documents.current
	if len(doc.Trials) > 1 {
		e.documents.edit(doc.Only(e.documents.trial()))
		return nil
	}
	return e.apply(doc.Compare(doc.Rival()))
}

// AddClass adds a class, and has a click add points to it.
func (e *Editor) AddClass() error {
	doc := e.documents.current
	if err := e.apply(doc.WithClasses(dataset.AddClass(doc.Data))); err != nil {
		return err
	}
	e.view.SetTool(Tool(len(e.documents.current.Data.Classes) - 1))
	return nil
}

// RemoveClass removes a class and its points.
func (e *Editor) RemoveClass(class int) error {
	doc := e.documents.current
	return e.apply(doc.WithClasses(dataset.RemoveClass(doc.Data, class)))
}

// Clear removes all the points.
func (e *Editor) Clear() {
	e.playback.Seek(0)
	blank := e.documents.current.Clear()
	if blank.Source != e.documents.current.Source {
		e.status.message = explain.Sentences(blank.Source.Notes...)
	}
	e.documents.edit(blank)
	e.view.SetTool(Tool(e.view.state.Tool.Class()))
}

// BeginDrag makes all of the DragPoint or DragLine that follow one edit.
func (e *Editor) BeginDrag() { e.dragHasUndoStep = false }

// DragPoint moves a point.
func (e *Editor) DragPoint(row int, to []float64) {
	if e.hasRow(row) && !slices.Equal(to, e.data().Row(row)) {
		e.dragTo(e.withPoints(dataset.Move(e.data(), row, to)))
	}
}

// DragLine starts the learner on show from the weights of a line.
func (e *Editor) DragLine(line model.Line) error {
	next, err := e.withWeights(e.view.snapshot().Settings.WeightsOfLine(e.data(), line))
	if err != nil {
		return err
	}
	e.dragTo(next)
	return nil
}

func (e *Editor) dragTo(next *lab.Document) {
	if !e.dragHasUndoStep {
		e.documents.beginUndoStep()
		e.dragHasUndoStep = true
	}
	e.documents.amend(next)
}
