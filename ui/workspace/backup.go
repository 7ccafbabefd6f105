package workspace

import (
	"reflect"
	"slices"
	"strings"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/autosave"
)

// The rule: whatever the user typed, pasted, clicked or set is in a file, on screen, or under Unsaved work.

// unsaved reports whether the document differs from its file or its example, or has neither.
func (d *documents) unsaved() bool {
	saved := d.origin().saved
	return saved == nil || saved.Data != d.current.Data || !reflect.DeepEqual(saved.Trials, d.current.Trials)
}

// unsavedLetter reports whether the user has drawn a letter that is in no file.
func (d *documents) unsavedLetter() bool {
	letter := d.file().Letter()
	return letter != nil && !slices.Equal(letter, d.origin().letter)
}

// wouldLose reports whether the open work has something that is not saved, and that other work lacks.
func (d *documents) wouldLose(next *lab.Document, nextAnswers string) bool {
	own := d.origin()
	data := d.current.Data
	unsavedPoints := data.Rows() > 0 && (own.saved == nil || own.saved.Data != data)
	losesPoints := unsavedPoints && next.Data != data
	losesSettings := d.unsaved() && !next.HasSettingsOf(d.current)
	losesAnswers := strings.TrimSpace(own.answers) != "" && nextAnswers != own.answers
	losesLetter := d.unsavedLetter() && next.Source != d.current.Source
	return losesPoints || losesSettings || losesAnswers || losesLetter
}

// fileWithAnswers is the work with the student's table too.
func (d *documents) fileWithAnswers() *lab.File {
	file := d.file()
	file.Answers = d.origin().answers
	return file
}

// archiveBefore keeps what other work is about to replace, as Undo will not outlast the window.
func (d *documents) archiveBefore(next *lab.Document) {
	if d.wouldLose(next, d.origins[next.Source].answers) {
		d.autosave.Archive(d.fileWithAnswers())
	}
}

// backUp brings the copy of the open work up to date, or removes it if there is nothing to lose.
func (d *documents) backUp() {
	kind := autosave.Open
	if d.setAside != nil {
		kind = autosave.Lesson
	}
	d.backedUp = d.backupKey()
	// An empty plane needs a copy only for what else was typed there.
	blank := lab.New(new(lab.Source), dataset.Blank())
	if d.wouldLose(blank, "") || (d.unsaved() && d.current.Data.Rows() > 0) {
		d.autosave.Put(kind, d.fileWithAnswers())
	} else {
		d.autosave.Put(kind, nil)
	}
}

func (d *documents) backUpIfChanged() {
	if d.backedUp != d.backupKey() {
		d.backUp()
	}
}

// backupKey changes whenever the copy must be written again.
type backupKey struct {
	current, saved *lab.Document
	letter         string
	step           int
}

func (d *documents) backupKey() backupKey {
	const quickToWrite = 10_000 // coordinates; a larger file is not written again for a step
	file := d.file()
	key := backupKey{
		current: d.current,
		saved:   d.origin().saved,
		letter:  lab.WriteWeights([][]float64{file.Letter()}),
	}
	if !d.playback.frame.Playing && len(d.current.Data.X) <= quickToWrite {
		key.step = file.Step
	}
	return key
}
