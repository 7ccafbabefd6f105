package workspace

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// The most that goes on the clipboard.
const (
	mostRowsCopied  = 100_000
	mostCellsCopied = 3_000_000
)

// CopyTable puts the whole run's table on the clipboard.
func (e *Exporter) CopyTable(format explain.Format) error {
	cursor := e.playback.frame.Cursor()
	trial := e.view.state.Trial
	snapshot := e.view.snapshot()
	granularity := e.playback.table.Granularity
	return e.tasks.start(i18n.T("Copying the table"), func(ctx context.Context, _ dataset.Progress) (func(), error) {
		runs, err := cursor.Runs()
		if err != nil {
			return nil, err
		}
		run := runs[trial]
		columns := len(snapshot.Columns(run.Learner, granularity))
		if err := exploreToEnd(ctx, run, granularity, min(mostRowsCopied, mostCellsCopied/columns)); err != nil {
			return nil, err
		}
		var text strings.Builder
		out := bufio.NewWriter(cancellableWriter{ctx: ctx, to: &text})
		err = snapshot.WriteTable(out, run, granularity, format)
		return func() {
			e.host.SetClipboard(text.String())
			e.status.message = i18n.N(granularity.Count(run), "Copied %d row.", "Copied %d rows.")
		}, cmp.Or(err, out.Flush())
	})
}

// exploreToEnd fails as soon as the run's table has too many rows.
func exploreToEnd(ctx context.Context, run *model.Run, granularity explain.Granularity, mostRows int) error {
	for granularity.Count(run) <= mostRows {
		if run.Verdict() != nil {
			return nil
		}
		if err := run.ExploreUntil(ctx, run.Length()+mostRows+1); err != nil {
			return err
		}
	}
	return i18n.Errorf("the table has more than the %d rows that can be copied: "+
		"list it by epoch, or export it from the File menu", mostRows)
}

// cancellableWriter fails once its context is done, which stops whatever is writing.
type cancellableWriter struct {
	ctx context.Context
	to  io.Writer
}

func (w cancellableWriter) Write(text []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(text)
}
