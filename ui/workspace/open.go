package workspace

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
)

// Opener replaces the open work with other work. If that cannot be read, the open work stays as it is.
type Opener struct {
	host      Host
	documents *documents
	lessons   *Lessons
	tasks     *Tasks
	status    *status
}

// OpenExample opens a built-in example, with the user's own settings.
func (o *Opener) OpenExample(name string) error {
	example, err := lab.OpenExample(name)
	if err != nil {
		return err
	}
	o.openPoints(example, &origin{saved: example})
	return nil
}

// OpenPath begins to open a lab file, a lesson or a table.
func (o *Opener) OpenPath(path string) error {
	return o.tasks.start(i18n.T("Opening"), func(ctx context.Context, progress dataset.Progress) (func(), error) {
		var finish func()
		content, err := dataset.Load(path)
		if err == nil {
			finish, err = o.read(ctx, path, content, progress)
		}
		if err != nil {
			return nil, i18n.Errorf("%s: %w", filepath.Base(path), err)
		}
		return func() {
			o.host.RememberPath(path)
			finish()
		}, nil
	})
}

// Paste begins to open the text of a table or a lab file.
func (o *Opener) Paste(text string) error {
	if text == "" {
		return i18n.Errorf("there is no text on the clipboard: copy some rows of numbers and classes first")
	}
	return o.tasks.start(i18n.T("Opening"), func(ctx context.Context, progress dataset.Progress) (func(), error) {
		return o.read(ctx, "", []byte(text), progress)
	})
}

// read is the part of a task that makes sense of some content. The path is empty for pasted text.
func (o *Opener) read(ctx context.Context, path string, content []byte, progress dataset.Progress) (func(), error) {
	switch {
	case strings.EqualFold(filepath.Ext(path), ".toml"):
		return o.readLesson(content)
	case lab.IsFile(path, content):
		return o.readLabFile(path, content)
	}
	table, err := dataset.Read(ctx, content, dataset.Dialect{}, progress)
	return func() {
		pending := &Import{opener: o, path: path, content: content}
		pending.setTable(table, err)
		if pending.isPlain() {
			pending.Open()
		} else {
			o.host.PreviewImport(pending)
		}
	}, nil
}

func (o *Opener) readLesson(content []byte) (func(), error) {
	own, err := lesson.Read(content)
	if err != nil {
		return nil, err
	}
	return func() { o.lessons.beginPrepared(own) }, own.Prepare(lessonViews())
}

func (o *Opener) readLabFile(path string, content []byte) (func(), error) {
	file, err := lab.Decode(content)
	if err != nil {
		return nil, err
	}
	if lab.IsFile(path, nil) { // Save does not write to a file with another extension
		file.Path = path
	}
	from := originOf(file)
	if path == "" {
		from.saved = nil
	}
	return func() { o.open(file.Cursor, from) }, nil
}

// openPoints opens an example or a table with the user's own settings.
func (o *Opener) openPoints(points *lab.Document, from *origin) {
	o.open(lab.Cursor{Document: o.documents.current.WithLearnersOn(points)}, from)
}

// open leaves a student's table in Check my working, unless the other work brings its own.
func (o *Opener) open(cursor lab.Cursor, from *origin) {
	from.answers = cmp.Or(from.answers, o.documents.origin().answers)
	o.lessons.Leave()
	o.documents.open(cursor, from)
	o.status.message = remarksOn(cursor.Document)
}

// remarksOn is what was done to points or settings as they were opened.
func remarksOn(doc *lab.Document) string {
	return explain.Sentences(append(slices.Clone(doc.Source.Notes), doc.TargetsNote(0))...)
}
