package ui

import (
	"context"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// importer opens a table, through a preview unless there is nothing to choose or to tell.
type importer struct {
	desk    *desk
	path    string // empty if it was pasted
	content []byte
	dialect dataset.Dialect
	choice  dataset.Choice

	table   *dataset.Table
	reading *dataset.Reading
	err     error

	form    *form
	body    *fyne.Container
	columns *container.Scroll
}

const previewColumns, previewRows = 64, 5

var encodings = []string{"", "gbk", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1250", "windows-1251", "utf-16le"}

// read works beside the window.
func (im *importer) read(ctx context.Context, content []byte, dialect dataset.Dialect, progress dataset.Progress) (then func()) {
	table, err := dataset.Read(ctx, content, dialect, progress)
	return func() {
		im.table, im.err, im.choice = table, err, dataset.Choice{}
		im.choose()
		if r := im.reading; im.form == nil && im.err == nil && r.Notes == nil && len(r.Features) == 2 && len(r.Data.Classes) == 2 {
			im.open()
		} else {
			im.preview()
		}
	}
}

func (im *importer) title() string {
	if im.path == "" {
		return i18n.T("Pasted")
	}
	return filepath.Base(im.path)
}

func (im *importer) choose() {
	if im.reading = new(dataset.Reading); im.table.Columns != nil {
		im.reading, im.err = im.table.Choose(im.choice)
	}
}

func (im *importer) open() {
	d := im.desk
	asGuessed := reflect.DeepEqual(im.choice, dataset.Choice{}) && im.dialect == dataset.Dialect{Sheet: im.dialect.Sheet}
	d.openPoints(lab.FromReading(im.title(), im.reading), im.path != "" && asGuessed)
	d.news = strings.TrimSpace(im.reading.Columns() + " " + d.news)
}

// release frees the table, as Fyne holds on to the dialog's widgets, and through them to the importer, for minutes.
func (im *importer) release() {
	im.desk.cancelTask() // which can only be reading it again
	im.content, im.table, im.reading = nil, new(dataset.Table), new(dataset.Reading)
}

func (im *importer) preview() {
	if im.form == nil {
		im.body, im.columns = container.NewVBox(), container.NewHScroll(gap(0))
		im.form = im.desk.form(brief(im.title(), 60), i18n.T("Open"), container.NewVScroll(im.body), fyne.NewSize(940, 640), func(f *form) error {
			im.open()
			f.dialog.Hide()
			return nil
		})
		im.form.dialog.SetOnClosed(im.release)
	}
	grid := container.NewHBox()
	for i, c := range im.table.Columns[:min(len(im.table.Columns), previewColumns)] {
		grid.Add(im.column(i, c))
	}
	im.columns.Content = grid
	im.body.Objects = []fyne.CanvasObject{im.dialectRow(), im.columns, im.classRow()}
	if im.err != nil { // beside the controls that settle it
		problem := &widget.Label{Text: sentence(i18n.ErrorText(im.err)), Wrapping: fyne.TextWrapWord, Importance: widget.DangerImportance}
		im.body.Objects = slices.Insert(im.body.Objects, 1, fyne.CanvasObject(problem))
	}
	if enable(im.form.confirm, im.err == nil); im.err == nil {
		doc := im.desk.doc.Moved(lab.FromReading("", im.reading))
		asLabelled := model.Bipolar
		if doc.Data.Classes[0] == "0" {
			asLabelled = model.Binary
		}
		summary := explain.DescribeData(doc.Data, asLabelled) + ".\n" + remarksOn(doc)
		im.body.Add(&widget.Label{Text: withoutFlags(summary), Wrapping: fyne.TextWrapWord})
	}
	im.body.Refresh()
}

// setting is a choice about how the file is written, after which it is read again.
func setting[T comparable](im *importer, label string, value *T, values []T, names []string) fyne.CanvasObject {
	return container.NewHBox(widget.NewLabel(label), im.desk.atLeast(130, pick(names, slices.Index(values, *value), func(i int) {
		*value = values[i]
		im.readAgain()
	})))
}

func (im *importer) readAgain() {
	im.desk.cancelTask()
	content, dialect := im.content, im.dialect
	im.desk.begin(i18n.T("Opening"), func(ctx context.Context, progress dataset.Progress) (func(), error) {
		return im.read(ctx, content, dialect, progress), nil
	})
}

func (im *importer) dialectRow() fyne.CanvasObject {
	first, auto := setting(im, i18n.T("Encoding"), &im.dialect.Encoding, encodings, append([]string{"Unicode"}, encodings[1:]...)), i18n.T("As it looks")
	if sheets := im.table.Sheets; sheets != nil {
		im.dialect.Sheet = im.table.Sheet
		first = setting(im, i18n.T("Sheet"), &im.dialect.Sheet, sheets, sheets)
	}
	return container.NewHBox(first,
		setting(im, i18n.T("Header"), &im.dialect.Header, []dataset.Header{"", dataset.Headed, dataset.Headless}, []string{auto, i18n.T("First row"), i18n.T("None")}),
		setting(im, i18n.T("Decimal mark"), &im.dialect.Decimal, []dataset.Mark{"", dataset.Point, dataset.Comma}, []string{auto, "1.5", "1,5"}),
		&widget.Check{Text: i18n.T("Transpose"), Checked: im.dialect.Transpose, OnChanged: func(on bool) {
			im.desk.window.Canvas().Unfocus() // or it would swallow Escape
			im.dialect.Transpose = on
			im.readAgain()
		}})
}

func (im *importer) column(i int, c *dataset.Column) fyne.CanvasObject {
	const unused, feature, label = 0, 1, 2
	r, role := im.reading, unused
	if slices.Contains(r.Labels, c) {
		role = label
	} else if slices.Contains(r.Features, c) {
		role = feature
	}
	roles := pick([]string{i18n.T("Leave out"), i18n.T("Feature"), i18n.T("Label")}, role, func(now int) {
		r, c := im.reading, im.table.Columns[i] // not those outside, which this widget would keep alive
		// The columns keep the table's order, whatever the order of the clicks.
		having := func(columns []*dataset.Column, wanted int) []string {
			return dataset.Names(slices.DeleteFunc(slices.Clone(im.table.Columns), func(other *dataset.Column) bool {
				return (other == c && now != wanted) || (other != c && !slices.Contains(columns, other))
			}))
		}
		if im.choice.Features = having(r.Features, feature); role == label || now == label {
			im.choice = dataset.Choice{Features: im.choice.Features, Label: append([]string{}, having(r.Labels, label)...)}
		}
		im.choose()
		im.preview()
	})
	var cells []string
	for _, row := range im.table.Head[:min(len(im.table.Head), previewRows)] {
		cells = append(cells, brief(strings.TrimSpace(row[i]), 16))
	}
	return im.desk.atLeast(112, container.NewVBox(roles, heading(brief(c.Name, 18)), widget.NewLabel(strings.Join(cells, "\n"))))
}

func (im *importer) classRow() fyne.CanvasObject {
	row := container.NewHBox()
	if len(im.reading.Labels) != 1 {
		return row
	}
	all := im.reading.Labels[0].Classes()
	all = all[:min(len(all), dataset.MaxClasses)]
	kept := &widget.CheckGroup{Options: all, Selected: slices.Clone(all), Horizontal: true, Required: true}
	if im.choice.Classes != nil {
		kept.Selected = slices.Clone(im.choice.Classes)
	}
	kept.OnChanged = func(chosen []string) {
		im.choice.Classes = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !slices.Contains(chosen, name) })
		im.choose()
		im.preview()
	}
	names := append([]string{""}, all...)
	positive := pick(append([]string{i18n.T("As listed")}, all...), slices.Index(names, im.choice.Positive), func(i int) {
		im.choice.Positive = names[i]
		im.choose()
		im.preview()
	})
	return container.NewBorder(nil, nil, widget.NewLabel(i18n.T("Classes")),
		container.NewHBox(widget.NewLabel(i18n.T("Positive")), im.desk.atLeast(150, positive)), container.NewHScroll(kept))
}
