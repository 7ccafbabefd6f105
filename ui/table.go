package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// table is the textbook's table. Only the rows in sight exist, as the player replays them on demand.
type table struct {
	picture
	content      *fyne.Container
	granularity  *button
	across       *slider
	acrossHolder fyne.CanvasObject
	scroll       player.TableRequest // as last asked for
	position     int
	skip         int // columns scrolled out of sight

	key     tableKey
	columns []explain.Column
	widths  []vg.Length // they only grow within a run, so that columns hold still
}

type tableKey struct {
	learner     *model.Learner
	notation    explain.Notation
	granularity explain.Granularity
}

func grainName(granularity explain.Granularity) string {
	return map[explain.Granularity]string{explain.Steps: i18n.T("By step"), explain.Updates: i18n.T("By update"), explain.Epochs: i18n.T("By epoch")}[granularity]
}

func newTable(d *desk) *table {
	t := &table{scroll: player.TableRequest{First: player.Following}}
	t.init(d, t)
	t.granularity = d.menuButton(i18n.T("What the table lists"), t.grainItems)
	copying := d.menuButton(i18n.T("Copy the whole run's table"), d.copyItems)
	copying.Text = i18n.T("Copy") + " ▾"
	t.across = d.slider(widget.Horizontal, func(to int) { t.skip = to })
	label := newPicture(d)
	label.set(plotting.Status{Right: i18n.T("more columns"), Bare: true})
	t.acrossHolder = container.NewBorder(nil, nil, d.atLeast(116, label), nil, container.NewThemeOverride(t.across, sliderStyle{d.style}))
	tools := container.NewBorder(nil, nil, t.granularity.quiet(), copying.quiet(), t.acrossHolder)
	t.content = d.withTools(t, tools, func() {
		if t.scroll.Rows > 0 {
			t.show(d.frame)
		}
	})
	return t
}

func (t *table) object() fyne.CanvasObject { return t.content }

func (t *table) grainItems() (items []*fyne.MenuItem) {
	d := t.desk
	for _, granularity := range []explain.Granularity{explain.Steps, explain.Updates, explain.Epochs} {
		items = append(items, ticked(d.item(grainName(granularity), func() { d.granularity, t.scroll.First = granularity, player.Following }), d.granularity == granularity))
	}
	return append(items, separator(), ticked(d.item(i18n.T("All columns"), func() { d.allColumns = !d.allColumns }), d.allColumns))
}

func (t *table) ask(first int) {
	scroll := player.TableRequest{Trial: t.desk.trial, Granularity: t.desk.granularity, Rows: max(int(t.extent().Max.Y/plotting.TableRow)-1, 1), First: first}
	if scroll != t.scroll {
		t.scroll = scroll
		t.desk.player.RequestTable(scroll)
	}
}

func (t *table) show(f *player.Frame) {
	first, page := t.scroll.First, &f.Table
	if f.Position != t.position {
		t.position, first = f.Position, player.Following
	}
	t.ask(first)
	t.granularity.setText(grainName(t.desk.granularity) + " ▾")
	if page.Entries == nil {
		return
	}
	m := f.Snapshots[page.Trial]
	if key := (tableKey{m.Learner, m.Notation, page.Granularity}); key != t.key {
		t.key, t.columns = key, m.Columns(m.Learner, page.Granularity)
		t.widths, t.skip = make([]vg.Length, len(t.columns)), 0
	}
	shown := plotting.Table{Columns: t.fitting(page), Marked: -1}
	shown.Extent = [2]float64{float64(page.Top) / float64(page.Last+1), float64(page.Top+len(page.Entries)) / float64(page.Last+1)}
	if row := page.Current - page.Top; row >= 0 && row < len(page.Entries) {
		shown.Marked = row
	}
	t.update(shown)
}

// fitting is the columns that there is room for. Those that the working repeats go first; then the rest scroll.
func (t *table) fitting(page *player.TableRows) []plotting.TableColumn {
	var spare []explain.Role
	if !t.desk.allColumns {
		spare = []explain.Role{explain.Change}
		if _, hidden := t.laidOut(page, spare, 0); hidden > 0 && t.key.learner.Width > 4 {
			spare = append(spare, explain.Input)
		} else if hidden > 0 {
			spare = append(spare, explain.Position)
		}
	}
	columns, hidden := t.laidOut(page, spare, t.skip)
	reveal(t.acrossHolder, t.skip+hidden > 0)
	t.across.setPlace(t.skip, t.skip+hidden)
	return columns
}

// laidOut fills columns until the room is used, passing over some after the counter. It also counts those left.
func (t *table) laidOut(page *player.TableRows, spare []explain.Role, skip int) (columns []plotting.TableColumn, hidden int) {
	room := t.extent().Max.X - 2*plotting.TableMargin
	for i, c := range t.columns {
		switch {
		case slices.Contains(spare, c.Role):
			continue
		case skip > 0 && c.Role != explain.Counter:
			skip--
			continue
		case room < 0:
			hidden++
			continue
		}
		column := views.TableColumn(c, page.Entries)
		t.widths[i] = max(t.widths[i], column.Width)
		if column.Width, room = t.widths[i], room-t.widths[i]; room < 0 {
			hidden++
		} else {
			columns = append(columns, column)
		}
	}
	return columns, hidden
}

// Tapped implements fyne.Tappable: it goes to the row's step.
func (t *table) Tapped(e *fyne.PointEvent) {
	d := t.desk
	row := int((t.extent().Max.Y-t.point(e.Position).Y)/plotting.TableRow) - 1
	if entries := d.frame.Table.Entries; row >= 0 && row < len(entries) {
		d.press(func() { d.player.Seek(entries[row].Number) })()
	}
}

// Scrolled implements fyne.Scrollable.
func (t *table) Scrolled(e *fyne.ScrollEvent) {
	page, rows := t.desk.frame.Table, int(e.Scrolled.DY/8)
	if t.scroll.First != player.Following {
		page.Top = t.scroll.First
	}
	t.ask(max(0, min(page.Top-rows, page.Last-page.Rows+1)))
}
