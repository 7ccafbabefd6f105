package ui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/player"
)

// points lists the points, so that coordinates can be typed.
type points struct {
	desk    *desk
	content fyne.CanvasObject
	list    *widget.List
	rows    []*pointRow
	fresh   *field
	listed  *lab.Document
}

// pointRow is one line of the list. The list reuses it for other points as it scrolls.
type pointRow struct {
	widget.BaseWidget
	row         int
	number      *widget.Label
	coordinates *field
	class       *button
	content     fyne.CanvasObject
}

// CreateRenderer implements fyne.Widget.
func (r *pointRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func newPoints(d *desk) *points {
	p := &points{desk: d, listed: d.frame.Doc}
	p.list = widget.NewList(func() int { return p.listed.Data.Rows() }, p.newRow, func(row int, item fyne.CanvasObject) {
		p.fill(item.(*pointRow), row)
	})
	p.list.HideSeparators = true
	p.list.OnSelected = func(int) {
		p.list.UnselectAll()
		d.window.Canvas().Unfocus()
	}
	p.fresh = d.field(func(text string) {
		if point, ok := p.parse(text); ok {
			d.editPoints(dataset.Add(d.doc.Data, point, max(d.tool, 0)))
		}
	})
	p.fresh.entered = func() {} // it keeps the focus for the next point
	list := withWheel(p.list, func(e *fyne.ScrollEvent) { p.list.ScrollToOffset(p.list.GetScrollOffset() - e.Scrolled.DY) })
	p.content = d.titled(i18n.T("Points"), container.NewBorder(p.fresh, nil, nil, nil, list))
	return p
}

func (p *points) parse(text string) ([]float64, bool) {
	point, err := lab.ParsePoint(text, len(p.desk.doc.Data.Features))
	if err != nil {
		p.desk.refuse(err)
	} else {
		p.desk.options.Limits = p.desk.options.Limits.Including(p.desk.options.Slice.Project(point))
	}
	return point, err == nil
}

func (p *points) newRow() fyne.CanvasObject {
	d, r := p.desk, &pointRow{number: widget.NewLabel("")}
	// An edit is dropped if the list is a moment behind, when its row may mean another point.
	change := func(edit func(data *model.Data) *model.Data) {
		if data := d.doc.Data; data == p.listed.Data && r.row < data.Rows() {
			d.editPoints(edit(data))
		}
	}
	r.coordinates = d.field(func(text string) {
		if point, ok := p.parse(text); ok {
			change(func(data *model.Data) *model.Data { return dataset.Move(data, r.row, point) })
		}
	})
	r.class = d.button(" ", i18n.T("Change its class"), func() {
		change(func(data *model.Data) *model.Data {
			return dataset.Reclass(data, r.row, (int(data.Class[r.row])+1)%len(data.Classes))
		})
	})
	remove := d.button("", i18n.T("Remove it"), func() {
		change(func(data *model.Data) *model.Data { return dataset.Remove(data, r.row) })
	}).withIcon(theme.DeleteIcon())
	r.content = container.NewBorder(nil, nil, d.atLeast(40, r.number), container.NewHBox(d.atLeast(110, r.class), remove, gap(6)), r.coordinates)
	r.ExtendBaseWidget(r)
	p.rows = append(p.rows, r)
	return r
}

func (p *points) fill(r *pointRow, row int) {
	data := p.listed.Data
	text := lab.WriteWeights(model.Weights{data.Row(row)})
	if r.row != row {
		r.coordinates.value = r.coordinates.Text // what was being typed was for another point
	}
	r.row = row
	setLabel(r.number, strconv.Itoa(row+1))
	r.coordinates.setValue(text)
	r.class.Icon = p.desk.markerIcon(int(data.Class[row]))
	r.class.SetText(p.desk.classLabel(p.desk.frame.Snapshots[p.desk.trial], int(data.Class[row])))
}

func (p *points) object() fyne.CanvasObject { return p.content }

func (p *points) show(f *player.Frame) {
	d, m := p.desk, f.Snapshots[p.desk.trial]
	if p.listed != f.Doc {
		p.listed = f.Doc
		p.list.Refresh()
	}
	names := make([]string, min(len(m.Data.Features), 4))
	for i := range names {
		names[i] = brief(m.Feature(m.Data, i), 12)
	}
	class := explain.Class(m.Data, m.Settings.Targets, max(0, min(d.tool, len(m.Data.Classes)-1)))
	if prompt := i18n.T("New point of class %s: type %s and Enter", brief(class, 12), strings.Join(names, ", ")); p.fresh.PlaceHolder != prompt {
		p.fresh.SetPlaceHolder(prompt)
	}
	if row := d.typeRow - 1; row >= 0 {
		d.typeRow = 0
		p.list.ScrollTo(row)
		p.list.Refresh()
		number := strconv.Itoa(row + 1)
		if i := slices.IndexFunc(p.rows, func(r *pointRow) bool { return r.number.Text == number }); i >= 0 {
			p.rows[i].coordinates.focus()
		}
	}
}
