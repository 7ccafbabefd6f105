package dialogs

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/dataset"
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Import is a table that waits for the user to say how it is meant.
type Import interface {
	Preview() workspace.ImportPreview
	SetDialect(dialect dataset.Dialect, done func()) error
	SetRole(column int, role workspace.ColumnRole)
	KeepClasses(kept []string)
	SetPositive(class string)
	Open()
	Close()
}

// How much of a table is shown.
const (
	previewColumns = 64
	previewRows    = 5
)

// encodings are those on offer. The first is Unicode.
var encodings = []string{
	"", "gbk", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1250", "windows-1251", "utf-16le",
}

// importDialog makes its controls anew after each change. Fyne holds on to them
// for minutes, so none may refer to the preview, which has the whole table.
type importDialog struct {
	kit     *widgets.Kit
	pending Import
	dialect dataset.Dialect // as its controls show it

	form    *form
	body    *fyne.Container
	columns *container.Scroll
}

// PreviewImport shows the head of a table, with the choices of how to read it.
func (d *Dialogs) PreviewImport(pending Import) {
	im := &importDialog{kit: d.kit, pending: pending}
	im.body = container.NewVBox()
	im.columns = container.NewHScroll(widgets.Gap(0))
	preview := pending.Preview()
	open := func() error {
		pending.Open()
		return nil
	}
	title := widgets.Shorten(preview.Title, 60)
	im.form = d.showForm(title, i18n.T("Open"), container.NewVScroll(im.body), fyne.NewSize(940, 640), open)
	im.form.dialog.SetOnClosed(pending.Close)
	im.show(preview)
}

func (im *importDialog) refresh() { im.show(im.pending.Preview()) }

func (im *importDialog) show(preview workspace.ImportPreview) {
	im.dialect = preview.Dialect
	grid := container.NewHBox()
	for i := range min(len(preview.Table.Columns), previewColumns) {
		grid.Add(im.column(preview, i))
	}
	im.columns.Content = grid

	rows := []fyne.CanvasObject{im.dialectRow(preview.Table.Sheets)}
	if preview.Err != nil { // beside the controls that settle it
		rows = append(rows, problemLabel(widgets.ErrorSentence(preview.Err)))
	}
	rows = append(rows, im.columns, im.classRow(preview.Classes, preview.Choice))
	if preview.Err == nil {
		rows = append(rows, &widget.Label{Text: widgets.WithoutFlags(preview.Summary), Wrapping: fyne.TextWrapWord})
	}
	widgets.SetEnabled(im.form.confirm, preview.Err == nil)
	im.body.Objects = rows
	im.body.Refresh()
}

func (im *importDialog) readAgain() {
	im.kit.Update(func() { im.kit.Report(im.pending.SetDialect(im.dialect, im.refresh)) })
}

// dialectChoice sets one field of the dialect.
func dialectChoice[T comparable](im *importDialog, label string, field *T, values []T, names []string) *fyne.Container {
	list := dropDown(names, slices.Index(values, *field), func(i int) {
		*field = values[i]
		im.readAgain()
	})
	return container.NewHBox(widget.NewLabel(label), im.kit.MinWidth(130, list))
}

func (im *importDialog) dialectRow(sheets []string) fyne.CanvasObject {
	encodingNames := append([]string{"Unicode"}, encodings[1:]...)
	source := dialectChoice(im, i18n.T("Encoding"), &im.dialect.Encoding, encodings, encodingNames)
	if sheets != nil {
		source = dialectChoice(im, i18n.T("Sheet"), &im.dialect.Sheet, sheets, sheets)
	}
	guessed := i18n.T("As it looks")
	header := dialectChoice(im, i18n.T("Header"), &im.dialect.Header,
		[]dataset.Header{"", dataset.Headed, dataset.Headless},
		[]string{guessed, i18n.T("First row"), i18n.T("None")})
	decimal := dialectChoice(im, i18n.T("Decimal mark"), &im.dialect.Decimal,
		[]dataset.DecimalMark{"", dataset.Point, dataset.Comma},
		[]string{guessed, "1.5", "1,5"})
	transpose := &widget.Check{Text: i18n.T("Transpose"), Checked: im.dialect.Transpose}
	transpose.OnChanged = func(on bool) {
		im.kit.Canvas.Unfocus() // or it would swallow Escape
		im.dialect.Transpose = on
		im.readAgain()
	}
	return container.NewHBox(source, header, decimal, transpose)
}

func (im *importDialog) column(preview workspace.ImportPreview, index int) fyne.CanvasObject {
	roleNames := []string{
		workspace.Unused:  i18n.T("Leave out"),
		workspace.Feature: i18n.T("Feature"),
		workspace.Label:   i18n.T("Label"),
	}
	role := dropDown(roleNames, int(preview.Roles[index]), func(chosen int) {
		im.pending.SetRole(index, workspace.ColumnRole(chosen))
		im.refresh()
	})
	table := preview.Table
	var cells []string
	for _, row := range table.Head[:min(len(table.Head), previewRows)] {
		cells = append(cells, widgets.Shorten(strings.TrimSpace(row[index]), 16))
	}
	name := widgets.Heading(widgets.Shorten(table.Columns[index].Name, 18))
	return im.kit.MinWidth(112, container.NewVBox(role, name, widget.NewLabel(strings.Join(cells, "\n"))))
}

func (im *importDialog) classRow(classes []string, choice dataset.Choice) fyne.CanvasObject {
	if classes == nil {
		return container.NewHBox()
	}
	kept := &widget.CheckGroup{Options: classes, Selected: slices.Clone(classes), Horizontal: true, Required: true}
	if choice.Classes != nil {
		kept.Selected = slices.Clone(choice.Classes)
	}
	kept.OnChanged = func(chosen []string) {
		im.pending.KeepClasses(chosen)
		im.refresh()
	}
	values := append([]string{""}, classes...)
	names := append([]string{i18n.T("As listed")}, classes...)
	positive := dropDown(names, slices.Index(values, choice.Positive), func(i int) {
		im.pending.SetPositive(values[i])
		im.refresh()
	})
	right := container.NewHBox(widget.NewLabel(i18n.T("Positive")), im.kit.MinWidth(150, positive))
	return container.NewBorder(nil, nil, widget.NewLabel(i18n.T("Classes")), right, container.NewHScroll(kept))
}
