package workspace

import (
	"context"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
)

// Checker finds the first slip in a student's own table.
type Checker struct {
	documents *documents
	playback  *Playback
	tasks     *Tasks
	status    *status

	result  *CheckResult
	against *lab.Document // which the result is about
}

// CheckResult is what the Checker found.
type CheckResult struct {
	lesson.Result
	Path string // of the file that was checked, or empty for the typed table
}

// SetAnswers takes the table that the student has typed or pasted.
func (c *Checker) SetAnswers(text string) {
	c.documents.origin().answers = text
	c.documents.backUp()
}

// CheckAnswers begins to check that table.
func (c *Checker) CheckAnswers() error {
	answers := c.documents.origin().answers
	return c.check("", func() ([]byte, error) { return []byte(answers), nil })
}

// CheckFile begins to check the table in a file.
func (c *Checker) CheckFile(path string) error {
	return c.check(path, func() ([]byte, error) { return dataset.Load(path) })
}

func (c *Checker) check(path string, load func() ([]byte, error)) error {
	c.result = nil
	cursor := c.documents.cursor()
	trial := c.documents.trial()
	return c.tasks.start(i18n.T("Checking"), func(ctx context.Context, _ dataset.Progress) (func(), error) {
		content, err := load()
		if err != nil {
			return nil, err
		}
		table, err := lesson.ReadAnswers(ctx, content, dataset.Dialect{})
		if err != nil {
			return nil, err
		}
		result, against, err := checkFromEitherStart(ctx, cursor, trial, table)
		return func() {
			if c.documents.current == cursor.Document { // or else the exercise has changed in the meantime
				c.accept(&CheckResult{Result: result, Path: path}, against)
			}
		}, err
	})
}

func (c *Checker) accept(result *CheckResult, against *lab.Document) {
	if against != c.documents.current {
		c.documents.edit(against)
		c.status.message = i18n.T("The run is reset, as your table begins at the start weights " +
			"and not at those kept when the points changed.")
	}
	c.result = result
	c.against = c.documents.current
	if result.Verdict == lesson.Wrong {
		c.playback.Seek(result.Step)
	}
}

// resultFor is the last result if it is about a document, or else nil.
func (c *Checker) resultFor(doc *lab.Document) *CheckResult {
	if doc != c.against {
		return nil
	}
	return c.result
}

// checkFromEitherStart allows for a student who corrected a point in mid-run, and then worked
// from the start weights. It also gives the document that the result is about.
func checkFromEitherStart(
	ctx context.Context, cursor lab.Cursor, trial int, table *dataset.Table,
) (lesson.Result, *lab.Document, error) {
	result, err := lesson.Check(ctx, cursor, trial, table)
	if err != nil || result.Verdict != lesson.Wrong || cursor.Trials[trial].WarmStart == nil {
		return result, cursor.Document, err
	}
	reset := lab.Cursor{Document: cursor.Reset()}
	fromStart, err := lesson.Check(ctx, reset, trial, table)
	if err == nil && (fromStart.Verdict != lesson.Wrong || fromStart.Rows > result.Rows) {
		return fromStart, reset.Document, nil
	}
	return result, cursor.Document, err
}
