package dialogs

import (
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/export"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/workspace"
)

// PictureExporter writes a picture or an animation.
type PictureExporter interface {
	ExportPicture(path string, job export.Job) error
}

// ExportPicture asks for a view, a size and a format, and where to write.
func (d *Dialogs) ExportPicture(state *workspace.State, name string, exporter PictureExporter) {
	formats := []export.Format{export.PNG, export.SVG, export.PDF}
	format := formats[0]
	question := d.pictureQuestion(state, "1600 × 1200", exporter)
	question.title = i18n.T("Export a picture")
	question.name = name
	question.rows = append(question.rows,
		widget.NewLabel(i18n.T("Format")),
		dropDown([]string{"PNG", "SVG", "PDF"}, 0, func(i int) { format = formats[i] }),
	)
	question.extension = func(name string) string {
		if typed, _ := export.FormatOf(name); slices.Contains(formats, typed) {
			return string(typed)
		}
		return string(format)
	}
	d.askPath(question)
}

// ExportAnimation asks for a view and a size, and where to write.
func (d *Dialogs) ExportAnimation(state *workspace.State, name string, exporter PictureExporter) {
	question := d.pictureQuestion(state, "800 × 600", exporter)
	question.title = i18n.T("Export the run as a GIF")
	question.name = name
	question.extension = always(string(export.GIF))
	d.askPath(question)
}

// pictureQuestion offers every view that applies, and suggests the one in the plot area.
func (d *Dialogs) pictureQuestion(state *workspace.State, usualSize string, exporter PictureExporter) pathQuestion {
	job := export.Job{View: state.MainView(), Theme: d.kit.Style.Theme, Frames: export.UsualFrames}
	scene := state.Scene()
	var ids []views.ID
	var titles []string
	for _, view := range views.All {
		if view.Applies(scene) {
			ids = append(ids, view.ID)
			titles = append(titles, view.Title(scene))
		}
	}
	view := dropDown(titles, slices.Index(ids, job.View), func(i int) { job.View = ids[i] })
	size := widget.NewSelectEntry([]string{"800 × 600", "1280 × 720", "1600 × 1200", "1920 × 1080"})
	size.Text = usualSize
	return pathQuestion{
		rows: []fyne.CanvasObject{widget.NewLabel(i18n.T("Picture")), view, widget.NewLabel(i18n.T("Size")), size},
		write: func(path string) (err error) {
			job.Size, err = export.ParseSize(size.Text)
			if err != nil {
				return err
			}
			return exporter.ExportPicture(path, job)
		},
	}
}

// ExportCSV asks where to write a table.
func (d *Dialogs) ExportCSV(title, name string, write func(path string) error) {
	d.askPath(pathQuestion{title: title, name: name, extension: always(".csv"), write: write})
}

// MakeWorksheets asks how many exercises to make for some settings' rule and book, and in which folder.
func (d *Dialogs) MakeWorksheets(settings lab.Settings, write func(folder, count, seed string) error) {
	count := d.kit.Entry("10")
	seed := d.kit.Entry(strconv.FormatUint(settings.Seed, 10))
	book := widget.NewLabel(settings.BookTitle() + " · " + explain.RuleName(settings.Rule))
	d.askPath(pathQuestion{
		title:     i18n.T("Make worksheets"),
		name:      "worksheets",
		extension: filepath.Ext, // a folder's name stays as it is typed
		rows: []fyne.CanvasObject{
			widget.NewLabel(i18n.T("Book")), book,
			widget.NewLabel(i18n.T("Exercises")), count,
			widget.NewLabel(i18n.T("Seed")), seed,
		},
		write: func(folder string) error { return write(folder, count.Text, seed.Text) },
	})
}
