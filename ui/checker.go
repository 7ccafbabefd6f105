package ui

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/export"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// checker finds the first slip in a student's own table.
type checker struct {
	*text
	page   fyne.CanvasObject
	table  *entry
	path   string // of the file that was checked, if it was not the box
	result *lesson.Result
	of     *lab.Document // that it was checked against
}

func newChecker(d *desk) *checker {
	table := d.entry("")
	c := &checker{text: newText(d), table: table}
	table.MultiLine, table.Wrapping = true, fyne.TextWrapOff
	table.OnChanged = func(text string) {
		if !d.showing {
			d.setAnswers(text)
		}
	}
	table.takeLong = d.setAnswers
	table.SetMinRowsVisible(5)
	open := d.button(i18n.T("Open…"), i18n.T("Check a table in a file"), func() {
		d.browse(c.check)
	})
	check := d.button(i18n.T("Check"), "", func() { c.check("") })
	check.setChosen(true)
	c.page = d.titled(i18n.T("Check my working"), container.NewBorder(table, nil, nil, nil, c.content), open, check)
	return c
}

func (d *desk) setAnswers(text string) {
	d.origin().answers = text
	d.keep()
}

// showAnswers fills the box, which stays empty for a table that is more than it can show.
func (c *checker) showAnswers() {
	text, prompt := c.desk.origin().answers, "net, output, w0, w1, w2\n1.6, 1, -0.5, 0.3, 0.4\n…"
	if text != c.table.Text && isTooLong(text) {
		text, prompt = "", i18n.T("Your table is too large to show here, but Check will read it.")
	}
	if c.table.Text != text || c.table.PlaceHolder != prompt {
		c.table.PlaceHolder = prompt
		c.table.SetText(text)
	}
}

// check marks the table in the box, or that in a file if one is named.
func (c *checker) check(path string) {
	d := c.desk
	place, trial, content := d.place(), d.ownTrial(), []byte(d.origin().answers)
	c.result, c.path = nil, path
	d.begin(i18n.T("Checking"), func(ctx context.Context, _ dataset.Progress) (then func(), err error) {
		if path != "" {
			content, err = dataset.Load(path)
		}
		if err != nil {
			return nil, err
		}
		table, err := lesson.ReadAnswers(ctx, content, dataset.Dialect{})
		if err != nil {
			return nil, err
		}
		result, against, err := checkFromEitherStart(ctx, place, trial, table)
		return func() {
			if d.doc != place.Document {
				return // it was checked against an exercise that has changed since
			}
			if against != d.doc {
				d.edit(against)
				d.news = i18n.T("The run is reset, as your table begins at the start weights and not at those kept when the points changed.")
			}
			c.result, c.of = &result, d.doc
			if result.Verdict == lesson.Wrong {
				d.player.Seek(result.Step)
			}
		}, err
	})
}

// checkFromEitherStart allows for a student who corrected a point in mid-run, and then worked from the start weights.
func checkFromEitherStart(ctx context.Context, place lab.Cursor, trial int, table *dataset.Table) (lesson.Result, *lab.Document, error) {
	result, err := lesson.Check(ctx, place, trial, table)
	if err != nil || result.Verdict != lesson.Wrong || place.Trials[trial].WarmStart == nil {
		return result, place.Document, err
	}
	reset := lab.Cursor{Document: place.Reset()}
	fromStart, err := lesson.Check(ctx, reset, trial, table)
	if err == nil && (fromStart.Verdict != lesson.Wrong || fromStart.Rows > result.Rows) {
		return fromStart, reset.Document, nil
	}
	return result, place.Document, err
}

func (c *checker) object() fyne.CanvasObject { return c.page }

func (c *checker) show(f *player.Frame) {
	c.showAnswers()
	if c.result == nil || c.of != f.Doc {
		c.write(plotting.TextBlock{{Text: i18n.T("Set up the exercise's points, rule, rate and start weights. Then paste or type your table: a row of headings, and a row for each step, with the weights and whichever other columns you have.")}})
		return
	}
	sheet := views.WorkingBlock(c.result.Working())
	if m := f.Snapshots[c.desk.trial]; c.result.Verdict == lesson.Wrong && m.Step.Number == c.result.Step {
		sheet = append(sheet, views.WorkingBlock(m.Working())...)
	}
	if c.path != "" {
		sheet = slices.Insert(sheet, 0, plotting.Paragraph{Text: i18n.T("In %s:", filepath.Base(c.path)), Kind: plotting.Aside})
	}
	c.write(sheet)
}

// askWorksheets takes the rule and the book from the learner on show.
func (d *desk) askWorksheets() {
	own := d.doc.Trials[d.ownTrial()].Settings
	count, seed := d.entry("10"), d.entry(strconv.FormatUint(own.Seed, 10))
	rows := []fyne.CanvasObject{
		widget.NewLabel(i18n.T("Book")), widget.NewLabel(own.BookTitle() + " · " + explain.RuleName(own.Rule)),
		widget.NewLabel(i18n.T("Exercises")), count, widget.NewLabel(i18n.T("Seed")), seed,
	}
	d.askPath(i18n.T("Make worksheets"), "worksheets", filepath.Ext, rows, func(folder string) error {
		values := own.Conventions()
		values["seed"] = seed.Text
		settings, err := lab.Defaults().With(values)
		n, bad := lab.ParseWhole(count.Text, 1, lesson.MostExercises)
		if err = cmp.Or(bad, err); err == nil {
			d.writing(folder, func(ctx context.Context, progress dataset.Progress) error {
				return export.Worksheets(ctx, folder, settings, n, []explain.Format{explain.Markdown, explain.LaTeX}, progress)
			})
		}
		return err
	})
}
