package ui

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// The most that goes on the clipboard.
const (
	mostRowsCopied  = 100_000
	mostCellsCopied = 3_000_000
)

func (d *desk) copyItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		d.item(i18n.T("For a spreadsheet"), func() { d.copyTable(explain.TSV) }),
		d.item("Markdown", func() { d.copyTable(explain.Markdown) }),
		d.item("LaTeX", func() { d.copyTable(explain.LaTeX) }),
	}
}

func (d *desk) copyTable(format explain.Format) {
	f, trial, granularity := d.frame, d.trial, d.granularity
	d.begin(i18n.T("Copying the table"), func(ctx context.Context, _ dataset.Progress) (func(), error) {
		runs, err := f.Cursor().Runs()
		if err != nil {
			return nil, err
		}
		run := runs[trial]
		most := min(mostRowsCopied, mostCellsCopied/len(f.Snapshots[trial].Columns(run.Learner, granularity)))
		for err == nil && run.Verdict() == nil && granularity.Count(run) <= most {
			err = run.ExploreUntil(ctx, run.Length()+most+1)
		}
		if err != nil {
			return nil, err
		}
		if granularity.Count(run) > most {
			return nil, i18n.Errorf("the table has more than the %d rows that can be copied: list it by epoch, or export it from the File menu", most)
		}
		var text strings.Builder
		out := bufio.NewWriter(cancellable{ctx, &text})
		err = f.Snapshots[trial].WriteTable(out, run, granularity, format)
		return func() {
			d.app.Clipboard().SetContent(text.String())
			d.news = i18n.N(granularity.Count(run), "Copied %d row.", "Copied %d rows.")
		}, cmp.Or(err, out.Flush())
	})
}

// cancellable is a writer that fails once its context is done, which stops whatever is writing.
type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(text []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.to.Write(text)
}
