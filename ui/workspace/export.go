package workspace

import (
	"bufio"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"perceptron-lab/model"
	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting/export"
)

// Exporter writes pictures and tables of the work. Each method begins a task, which makes runs of its own.
type Exporter struct {
	host      Host
	documents *documents
	playback  *Playback
	view      *View
	tasks     *Tasks
	status    *status
}

func (e *Exporter) write(path string, write func(context.Context, dataset.Progress) error) error {
	return e.tasks.startWriting(func(ctx context.Context, progress dataset.Progress) (func(), error) {
		err := write(ctx, progress)
		return func() { e.status.message = i18n.T("Saved as %s", path) }, err
	})
}

// ExportPicture writes a view at the step on show, or an animation of it, as the file's name asks.
func (e *Exporter) ExportPicture(path string, job export.Job) error {
	file := e.documents.file()
	trial := e.documents.trial()
	granularity := e.playback.table.Granularity
	options := e.view.state.Options
	job.Step = file.Step
	return e.write(path, func(ctx context.Context, progress dataset.Progress) error {
		scene, err := export.NewScene(file)
		if err != nil {
			return err
		}
		scene.Trial = trial
		scene.Granularity = granularity
		scene.Options.Unit = options.Unit
		scene.Options.WeightAxes = options.WeightAxes
		return scene.Save(ctx, path, job, progress)
	})
}

// ExportPoints writes the points as CSV.
func (e *Exporter) ExportPoints(path string) error {
	data := e.documents.current.Data
	return e.writeCSV(path, data, func(out *bufio.Writer) error { return lab.WritePoints(out, data) })
}

// ExportTable writes the whole run's table as CSV.
func (e *Exporter) ExportTable(path string) error {
	cursor := e.documents.cursor()
	trial := e.documents.trial()
	granularity := e.playback.table.Granularity
	return e.writeCSV(path, cursor.Data, func(out *bufio.Writer) error {
		runs, err := cursor.Runs()
		if err != nil {
			return err
		}
		return cursor.Trials[trial].Settings.WriteTable(out, runs[trial], granularity, explain.CSV)
	})
}

// writeCSV begins with a byte order mark only where Excel would otherwise garble the data's names.
func (e *Exporter) writeCSV(path string, data *model.Data, write func(out *bufio.Writer) error) error {
	return e.write(path, func(ctx context.Context, _ dataset.Progress) error {
		return atomicfile.Write(ctx, path, func(out *bufio.Writer) error {
			names := strings.Join(slices.Concat(data.Features, data.Classes, data.Labels), "")
			if isASCII := utf8.RuneCountInString(names) == len(names); !isASCII {
				out.WriteString("\ufeff")
			}
			return write(out)
		})
	})
}

// ExportWorksheets writes exercises for the rule and the book of the learner on show. The numbers are as typed.
func (e *Exporter) ExportWorksheets(folder, count, seed string) error {
	exercises, err := lab.ParseWhole(count, 1, lesson.MostExercises)
	if err != nil {
		return err
	}
	values := e.documents.current.Trials[e.documents.trial()].Settings.Conventions()
	values[lab.SeedSetting] = seed
	settings, err := lab.Defaults().With(values)
	if err != nil {
		return err
	}
	formats := []explain.Format{explain.Markdown, explain.LaTeX}
	return e.write(folder, func(ctx context.Context, progress dataset.Progress) error {
		return export.Worksheets(ctx, folder, settings, exercises, formats, progress)
	})
}
