package ui

import (
	"reflect"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// current reports whether the frame on show is of the present runs.
func (d *desk) current() bool { return d.frame.Doc.SameRuns(d.doc) }

func (d *desk) place() lab.Cursor {
	if !d.current() {
		return lab.Cursor{Document: d.doc}
	}
	place := d.frame.Cursor()
	place.Document = d.doc
	return place
}

// edit makes an undoable change.
func (d *desk) edit(next *lab.Document) {
	if next.SameRuns(d.doc) && reflect.DeepEqual(next.Trials, d.doc.Trials) {
		return
	}
	d.history.Leave(d.place())
	cleared := next.Data.Rows() == 0 || next.Data.Rows() < d.doc.Data.Rows()-1 // more than the eraser does
	if cleared && next.Source == d.doc.Source && next.Data != d.doc.Data {
		d.shelveBefore(next)
	}
	d.amend(next)
}

// amend changes the document as part of the last edit.
func (d *desk) amend(next *lab.Document) {
	if next.SameRuns(d.doc) {
		d.doc = next
		d.player.SetDocument(next)
		return
	}
	d.load(lab.Cursor{Document: next})
}

func (d *desk) load(place lab.Cursor) {
	if place.Source != d.doc.Source {
		d.leaveFor(place.Document)
	}
	d.setDocument(place)
}

// leaveFor keeps what is worth keeping of the work on the desk, before other work replaces it.
func (d *desk) leaveFor(next *lab.Document) {
	d.ensureOrigin(next)
	d.origin().view = d.file().View
	d.shelveBefore(next)
}

// ensureOrigin gives points that are new to the desk an origin.
func (d *desk) ensureOrigin(doc *lab.Document) {
	if d.origins[doc.Source] == nil {
		d.origins[doc.Source] = &origin{answers: d.origin().answers}
	}
}

// setDocument replaces the work on the desk without shelving it.
func (d *desk) setDocument(place lab.Cursor) {
	d.doc = place.Document
	d.forgetOrigins()
	d.player.Load(place)
}

// withPoints is the document with other points, learning on from where the line is now.
func (d *desk) withPoints(data *model.Data) *lab.Document {
	if !d.current() {
		return d.doc.WithPoints(data, nil)
	}
	return d.doc.WithPoints(data, d.frame.InitialStates())
}

func (d *desk) editPoints(data *model.Data) { d.edit(d.withPoints(data)) }

// accept makes the edit, or says why it cannot be made.
func (d *desk) accept(next *lab.Document, err error) {
	if err != nil {
		d.refuse(err)
		return
	}
	d.edit(next)
}

func (d *desk) refuse(err error) { d.refusal = i18n.ErrorText(err) }

// set changes one setting of the learner on show.
func (d *desk) set(name, value string) {
	d.accept(d.doc.Set(d.ownTrial(), lab.Values{name: value}))
}

func (d *desk) setWeights(w model.Weights) {
	d.accept(d.doc.SetWeights(d.ownTrial(), d.frame.Snapshots[d.trial].Learner, w))
}

// ownTrial is the trial on show, which the document may no longer have.
func (d *desk) ownTrial() int { return min(d.trial, len(d.doc.Trials)-1) }

func (d *desk) openExample(name string) {
	example, err := lab.OpenExample(name)
	if err != nil {
		d.refuse(err)
		return
	}
	d.openPoints(example, true)
}

func (d *desk) clear() {
	d.player.Seek(0)
	blank := d.doc.Clear()
	if blank.Source != d.doc.Source {
		d.news = explain.Sentences(blank.Source.Notes...)
	}
	d.edit(blank)
	d.tool = max(d.tool, 0)
}

func (d *desk) reset() {
	d.edit(d.doc.Reset())
	d.player.Seek(0)
}

func (d *desk) newStart() { d.edit(d.doc.NewStart()) }

func (d *desk) undo() { d.revisit(d.history.Undo(d.place())) }

func (d *desk) redo() { d.revisit(d.history.Redo(d.place())) }

func (d *desk) revisit(place lab.Cursor) {
	if place.Document != d.doc {
		d.player.Seek(0)
		d.load(place)
	}
}
