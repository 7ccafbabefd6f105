package workspace

import (
	"maps"
	"reflect"

	"perceptron-lab/model/lab"
	"perceptron-lab/ui/autosave"
)

// documents holds the open document, and all those that can come back. Every
// change of document goes through it, so that backup.go can see that no work is lost.
type documents struct {
	playback *Playback
	view     *View
	autosave *autosave.Store

	current  *lab.Document
	history  lab.History
	origins  map[*lab.Source]*origin
	setAside *setAsideWork // during a lesson, or nil
	backedUp backupKey     // as of the last copy
}

// origin is what is known of some points beyond their document.
type origin struct {
	saved    *lab.Document // as it can be had again from a file, an example or a lesson; nil if it cannot
	letter   []float64     // the user's own, as saved
	path     string        // of its lab file, if it has one
	checksum lab.Checksum  // of that file, as last read or written
	view     *lab.View     // as it was left
	answers  string        // the student's table, as last typed
}

// originOf is that of work that is in a file or an example as it stands.
func originOf(file *lab.File) *origin {
	return &origin{
		saved:    file.Document,
		letter:   file.Letter(),
		path:     file.Path,
		checksum: file.Checksum,
		view:     file.View,
		answers:  file.Answers,
	}
}

// setAsideWork is the user's own work, which waits for the end of a lesson.
type setAsideWork struct {
	cursor  lab.Cursor
	history lab.History
}

// origin is that of the open document.
func (d *documents) origin() *origin { return d.origins[d.current.Source] }

// savedView is how some points were last seen, or nil.
func (d *documents) savedView(source *lab.Source) *lab.View {
	if from := d.origins[source]; from != nil { // or else they have already been left for good
		return from.view
	}
	return nil
}

// trial is the one on show, or the last if the open document no longer has that.
func (d *documents) trial() int { return min(d.view.state.Trial, len(d.current.Trials)-1) }

// frameIsCurrent reports whether the frame on show is of the open document's runs.
func (d *documents) frameIsCurrent() bool { return d.playback.frame.Doc.SameRuns(d.current) }

// cursor is the open document, and how far its run has been played.
func (d *documents) cursor() lab.Cursor {
	if !d.frameIsCurrent() {
		return lab.Cursor{Document: d.current}
	}
	cursor := d.playback.frame.Cursor()
	cursor.Document = d.current
	return cursor
}

// file is the work as it would be saved.
func (d *documents) file() *lab.File {
	file := &lab.File{Cursor: d.cursor(), View: d.origin().view}
	if d.playback.frame.Doc.Source == d.current.Source {
		file.View = d.view.toSave()
	}
	return file
}

// edit makes a change that can be undone.
func (d *documents) edit(next *lab.Document) {
	if next.SameRuns(d.current) && reflect.DeepEqual(next.Trials, d.current.Trials) {
		return
	}
	d.beginUndoStep()
	rows := next.Data.Rows()
	cleared := rows == 0 || rows < d.current.Data.Rows()-1 // more than the eraser does
	if cleared && next.Source == d.current.Source && next.Data != d.current.Data {
		d.archiveBefore(next)
	}
	d.amend(next)
}

// beginUndoStep notes the place to which the next Undo returns.
func (d *documents) beginUndoStep() { d.history.Record(d.cursor()) }

// amend changes the document as part of the last undo step.
func (d *documents) amend(next *lab.Document) {
	if next.SameRuns(d.current) {
		d.current = next
		d.playback.setDocument(next)
		return
	}
	d.load(lab.Cursor{Document: next})
}

func (d *documents) undo() { d.returnTo(d.history.Undo(d.cursor())) }

func (d *documents) redo() { d.returnTo(d.history.Redo(d.cursor())) }

func (d *documents) returnTo(cursor lab.Cursor) {
	if cursor.Document != d.current {
		d.playback.Seek(0)
		d.load(cursor)
	}
}

// open replaces the work with other work, which can be undone like any edit.
func (d *documents) open(cursor lab.Cursor, from *origin) {
	d.beginUndoStep()
	d.origins[cursor.Source] = from
	d.playback.Seek(0)
	d.load(cursor)
}

// load makes a document the open one. If its points are from elsewhere, it first keeps what would be lost.
func (d *documents) load(cursor lab.Cursor) {
	if cursor.Source != d.current.Source {
		d.ensureOrigin(cursor.Source)
		d.origin().view = d.file().View
		d.archiveBefore(cursor.Document)
	}
	d.replace(cursor)
}

// replace makes a document the open one, and keeps nothing.
func (d *documents) replace(cursor lab.Cursor) {
	d.current = cursor.Document
	maps.DeleteFunc(d.origins, func(source *lab.Source, _ *origin) bool { return !d.canComeBack(source) })
	d.playback.load(cursor)
}

// ensureOrigin gives an origin to points that have not been open before.
func (d *documents) ensureOrigin(source *lab.Source) {
	if d.origins[source] == nil {
		d.origins[source] = &origin{answers: d.origin().answers}
	}
}

// canComeBack reports whether some points are open, or Undo, Redo or the end of a lesson can open them again.
func (d *documents) canComeBack(source *lab.Source) bool {
	if aside := d.setAside; aside != nil && (aside.cursor.Source == source || aside.history.Has(source)) {
		return true
	}
	return source == d.current.Source || d.history.Has(source)
}

// setWorkAside makes way for a lesson. The work's copy stays as it is until the work is back.
func (d *documents) setWorkAside() {
	d.backUp()
	file := d.file()
	d.origin().view = file.View
	d.setAside = &setAsideWork{cursor: file.Cursor, history: d.history}
}

// beginLessonPage opens a page's scene, with nothing to undo.
func (d *documents) beginLessonPage(scene lab.Cursor) {
	d.history = lab.History{}
	d.playback.Seek(0)
	d.loadScene(scene)
}

// loadScene opens a lesson's own points and settings. What the user made of the last scene goes under Unsaved work.
func (d *documents) loadScene(scene lab.Cursor) {
	d.ensureOrigin(scene.Source)
	if d.current != d.setAside.cursor.Document {
		d.archiveBefore(scene.Document)
	}
	d.origins[scene.Source].saved = scene.Document
	d.replace(scene)
}

// bringWorkBack undoes setWorkAside.
func (d *documents) bringWorkBack() {
	d.playback.Seek(0)
	d.load(d.setAside.cursor)
	d.autosave.Put(autosave.Lesson, nil)
	d.history = d.setAside.history
	d.setAside = nil
}
