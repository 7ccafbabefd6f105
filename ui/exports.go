package ui

import (
	"bufio"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/atomicfile"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/export"
	"perceptron-lab/plotting/views"
)

func (d *desk) kindNames() (kinds []views.ID, names []string) {
	scene := d.scene(d.frame)
	for _, view := range views.All {
		if view.Applies(scene) {
			kinds, names = append(kinds, view.ID), append(names, view.Title(scene))
		}
	}
	return kinds, names
}

// askExport offers the given formats of any picture, and suggests the one that stands on the left.
func (d *desk) askExport(title string, formats ...export.Format) {
	job, format := export.Job{View: views.Plane, Theme: d.style.look, Frames: export.UsualFrames}, formats[0]
	if d.stage.other.Visible() {
		job.View = views.Inputs
	} else if d.onTab(whyTab) {
		job.View = views.Proof
	}
	kinds, names := d.kindNames()
	size := widget.NewSelectEntry([]string{"800 × 600", "1280 × 720", "1600 × 1200", "1920 × 1080"})
	size.Text = "800 × 600"
	rows := []fyne.CanvasObject{
		widget.NewLabel(i18n.T("Picture")), pick(names, slices.Index(kinds, job.View), func(i int) { job.View = kinds[i] }),
		widget.NewLabel(i18n.T("Size")), size,
	}
	if len(formats) > 1 {
		size.Text = "1600 × 1200"
		rows = append(rows, widget.NewLabel(i18n.T("Format")), pick([]string{"PNG", "SVG", "PDF"}, 0, func(i int) { format = formats[i] }))
	}
	extension := func(name string) string {
		if typed, _ := export.FormatOf(name); slices.Contains(formats, typed) {
			return string(typed)
		}
		return string(format)
	}
	d.askPath(title, d.baseName(), extension, rows, func(path string) (err error) {
		if job.Size, err = export.ParseSize(size.Text); err == nil {
			d.exportPicture(path, job)
		}
		return err
	})
}

func (d *desk) exportPicture(path string, job export.Job) {
	file, trial, granularity, pose := d.file(), d.ownTrial(), d.granularity, d.options
	job.Step = file.Step
	d.writing(path, func(ctx context.Context, progress dataset.Progress) error {
		scene, err := export.NewScene(file)
		if err != nil {
			return err
		}
		scene.Trial, scene.Granularity, scene.Options.Unit, scene.Options.WeightAxes = trial, granularity, pose.Unit, pose.WeightAxes
		return scene.Save(ctx, path, job, progress)
	})
}

func (d *desk) writing(path string, write func(context.Context, dataset.Progress) error) {
	d.beginWriting(func(ctx context.Context, progress dataset.Progress) (func(), error) {
		return func() { d.news = i18n.T("Saved as %s", path) }, write(ctx, progress)
	})
}

// askCSV writes a byte order mark only where Excel would otherwise garble the names.
func (d *desk) askCSV(title, suffix string, write func(place lab.Cursor, out *bufio.Writer) error) {
	d.askPath(title, d.baseName()+suffix, func(string) string { return ".csv" }, nil, func(path string) error {
		place := d.place()
		d.writing(path, func(ctx context.Context, _ dataset.Progress) error {
			return atomicfile.Write(ctx, path, func(out *bufio.Writer) error {
				if names := strings.Join(slices.Concat(place.Data.Features, place.Data.Classes, place.Data.Labels), ""); len([]rune(names)) != len(names) {
					out.WriteString("\ufeff")
				}
				return write(place, out)
			})
		})
		return nil
	})
}

func (d *desk) exportItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		d.item(i18n.T("Picture…"), func() { d.askExport(i18n.T("Export a picture"), export.PNG, export.SVG, export.PDF) }),
		d.item(i18n.T("Animation…"), func() { d.askExport(i18n.T("Export the run as a GIF"), export.GIF) }),
		d.item(i18n.T("Points as CSV…"), func() {
			d.askCSV(i18n.T("Export the points"), "-points", func(place lab.Cursor, out *bufio.Writer) error {
				return lab.WritePoints(out, place.Data)
			})
		}),
		d.item(i18n.T("Table as CSV…"), func() {
			trial, granularity := d.ownTrial(), d.granularity
			d.askCSV(i18n.T("Export the table"), "-"+string(granularity), func(place lab.Cursor, out *bufio.Writer) error {
				runs, err := place.Runs()
				if err != nil {
					return err
				}
				return place.Trials[trial].Settings.WriteTable(out, runs[trial], granularity, explain.CSV)
			})
		}),
	}
}
