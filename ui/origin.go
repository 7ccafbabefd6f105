package ui

import (
	"maps"

	"perceptron-lab/model/lab"
)

// origin is what the window knows of some points beyond their document. Undo can bring any of them back.
type origin struct {
	saved   *lab.Document // as it can be had again from a file, an example or a lesson; nil if it cannot
	letter  []float64     // the user's own, as saved
	path    string        // of its lab file, if it has one
	stamp   lab.Checksum  // of that file, as last read or written
	view    *lab.View     // as it was left
	answers string        // the student's table, as last typed
}

// originOf is that of work that is in a file or an example as it stands.
func originOf(file *lab.File) *origin {
	return &origin{saved: file.Document, letter: file.Letter(), path: file.Path, stamp: file.Checksum, view: file.View, answers: file.Answers}
}

// origin is that of the work on the desk.
func (d *desk) origin() *origin { return d.origins[d.doc.Source] }

// forgetOrigins frees the points that nothing can bring back.
func (d *desk) forgetOrigins() {
	maps.DeleteFunc(d.origins, func(source *lab.Source, _ *origin) bool {
		waiting := d.class != nil && (d.class.work.Source == source || d.class.history.Has(source))
		return source != d.doc.Source && !waiting && !d.history.Has(source)
	})
}
