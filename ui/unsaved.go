package ui

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/autosave"
	"perceptron-lab/ui/player"
)

// The rule: whatever the user typed, pasted, clicked or set is in a file, on screen, or under Unsaved work.

// unsaved reports whether the document differs from its file or its example, or has neither.
func (d *desk) unsaved() bool {
	saved := d.origin().saved
	return saved == nil || saved.Data != d.doc.Data || !reflect.DeepEqual(saved.Trials, d.doc.Trials)
}

func (d *desk) unsavedLetter() bool {
	letter := d.file().Letter()
	return letter != nil && !slices.Equal(letter, d.origin().letter)
}

// wouldLose reports whether the desk has something that is not saved, and that other work lacks.
func (d *desk) wouldLose(next *lab.Document, nextAnswers string) bool {
	own := d.origin()
	unsavedPoints := d.doc.Data.Rows() > 0 && (own.saved == nil || own.saved.Data != d.doc.Data)
	return (unsavedPoints && next.Data != d.doc.Data) ||
		(d.unsaved() && !next.HasSettingsOf(d.doc)) ||
		(strings.TrimSpace(own.answers) != "" && nextAnswers != own.answers) ||
		(d.unsavedLetter() && next.Source != d.doc.Source)
}

// copyOfWork is the file with the student's table too.
func (d *desk) copyOfWork() *lab.File {
	file := d.file()
	file.Answers = d.origin().answers
	return file
}

// shelveBefore keeps what other work is about to replace, as Undo will not outlast the window.
func (d *desk) shelveBefore(next *lab.Document) {
	if d.wouldLose(next, d.origins[next.Source].answers) {
		d.keeper.Archive(d.copyOfWork())
	}
}

// keep brings the copy of the work on the desk up to date.
func (d *desk) keep() {
	kind := autosave.Open
	if d.class != nil {
		kind = autosave.Lesson
	}
	d.kept = d.keptState()
	// An empty plane needs a copy only for what else was typed there.
	blank := lab.New(new(lab.Source), dataset.Blank())
	if d.wouldLose(blank, "") || (d.unsaved() && d.doc.Data.Rows() > 0) {
		d.keeper.Put(kind, d.copyOfWork())
	} else {
		d.keeper.Put(kind, nil)
	}
}

// keptState changes whenever the copy must be written again.
type keptState struct {
	doc, saved *lab.Document
	letter     string
	step       int
}

func (d *desk) keptState() keptState {
	const quickToWrite = 10_000 // numbers
	file := d.file()
	state := keptState{doc: d.doc, saved: d.origin().saved, letter: lab.WriteWeights([][]float64{file.Letter()})}
	if !d.frame.Playing && len(d.doc.Data.X) <= quickToWrite {
		state.step = file.Step
	}
	return state
}

// filing keeps the window's title and the copy of unsaved work up to date.
type filing struct{ desk *desk }

func (f filing) show(*player.Frame) {
	d := f.desk
	if d.kept != d.keptState() {
		d.keep()
	}
	if d.class != nil {
		return // the work that counts is the one that the lesson will give back
	}
	title := d.about.Name
	if path := d.origin().path; path != "" {
		title = filepath.Base(path) + " – " + title
	}
	if d.unsaved() || d.unsavedLetter() {
		title = "* " + title
	}
	if title != d.window.Title() {
		d.window.SetTitle(title)
	}
}
