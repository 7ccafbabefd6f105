package ui

import (
	"bufio"
	"cmp"
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"perceptron-lab/assets/words"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
)

// mostCopied is the most rows that go on the clipboard.
const mostCopied = 100_000

func (d *desk) copyItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		d.item(words.T("For a spreadsheet"), func() { d.copyTable(explain.TSV) }),
		d.item("Markdown", func() { d.copyTable(explain.Markdown) }),
		d.item("LaTeX", func() { d.copyTable(explain.LaTeX) }),
	}
}

func (d *desk) copyTable(format explain.Format) {
	f, trial, grain := d.frame, d.trial, d.grain
	d.begin(words.T("Copying the table"), func(ctx context.Context, _ dataset.Progress) (func(), error) {
		runs, err := f.Place().Runs()
		if err != nil {
			return nil, err
		}
		run := runs[trial]
		for err == nil && run.Verdict() == nil && grain.Count(run) <= mostCopied {
			err = run.ExploreUntil(ctx, run.Length()+mostCopied)
		}
		if err != nil {
			return nil, err
		}
		if grain.Count(run) > mostCopied {
			return nil, words.Errorf("the table has more than the %d rows that can be copied: list it by epoch, or export it from the File menu", mostCopied)
		}
		var text strings.Builder
		out := bufio.NewWriter(&text)
		err = f.Moments[trial].WriteTable(out, run, grain, format)
		return func() {
			d.app.Clipboard().SetContent(text.String())
			d.news = words.N(grain.Count(run), "Copied %d row.", "Copied %d rows.")
		}, cmp.Or(err, out.Flush())
	})
}
