package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

type tablePlayback interface {
	Seek(step int)
	SetTableHeight(rows int)
	SetGranularity(granularity explain.Granularity)
	ScrollTable(rows int)
}

// Copier puts the whole run's table on the clipboard.
type Copier interface {
	CopyTable(format explain.Format) error
}

// tableTab is the textbook's table. Only the rows in sight exist, as the player replays them on demand.
type tableTab struct {
	widgets.Picture
	kit              *widgets.Kit
	playback         tablePlayback
	toggleAllColumns func()
	state            *workspace.State // nil until it is first shown

	content     *fyne.Container
	granularity *widgets.Button
	slider      *widgets.Slider // through the columns
	sliderBox   fyne.CanvasObject
	columns     columnFitter
	rows        int // that there is room for
}

func newTableTab(kit *widgets.Kit, playback tablePlayback, copier Copier, toggleAllColumns func()) *tableTab {
	t := &tableTab{kit: kit, playback: playback, toggleAllColumns: toggleAllColumns}
	t.Extend(kit, t)
	t.granularity = kit.MenuButton(i18n.T("What the table lists"), t.listingItems).Flat()
	copyMenu := kit.MenuButton(i18n.T("Copy the whole run's table"), func() []*fyne.MenuItem {
		return copyItems(kit, copier)
	}).Flat()
	copyMenu.Text = i18n.T("Copy") + " ▾"
	t.slider = kit.Slider(func(to int) { t.columns.skipped = to })
	caption := kit.MinWidth(116, kit.Caption(i18n.T("more columns")))
	t.sliderBox = container.NewBorder(nil, nil, caption, nil, t.slider.Themed())
	tools := container.NewBorder(nil, nil, t.granularity, copyMenu, t.sliderBox)
	t.content = container.New(widgets.LayoutFunc(t.layout), t, tools)
	return t
}

func (t *tableTab) object() fyne.CanvasObject { return t.content }

func (t *tableTab) layout(objects []fyne.CanvasObject, size fyne.Size) {
	placeOverTools(t.kit, objects, size)
	if rows := max(int(t.Extent().Max.Y/plotting.TableRow)-1, 1); rows != t.rows { // less one for the headings
		t.rows = rows
		t.kit.UpdateLater(func() { t.playback.SetTableHeight(t.rows) })
	}
	if t.state != nil {
		t.show(t.state)
	}
}

func granularityName(granularity explain.Granularity) string {
	switch granularity {
	case explain.Updates:
		return i18n.T("By update")
	case explain.Epochs:
		return i18n.T("By epoch")
	}
	return i18n.T("By step")
}

func (t *tableTab) listingItems() (items []*fyne.MenuItem) {
	for _, granularity := range []explain.Granularity{explain.Steps, explain.Updates, explain.Epochs} {
		chosen := t.state.Granularity == granularity
		choose := func() { t.playback.SetGranularity(granularity) }
		items = append(items, t.kit.CheckedItem(granularityName(granularity), chosen, choose))
	}
	allColumns := t.kit.CheckedItem(i18n.T("All columns"), t.state.AllColumns, t.toggleAllColumns)
	return append(items, fyne.NewMenuItemSeparator(), allColumns)
}

func copyItems(kit *widgets.Kit, copier Copier) []*fyne.MenuItem {
	item := func(text string, format explain.Format) *fyne.MenuItem {
		return kit.Item(text, func() { kit.Report(copier.CopyTable(format)) })
	}
	return []*fyne.MenuItem{
		item(i18n.T("For a spreadsheet"), explain.TSV),
		item("Markdown", explain.Markdown),
		item("LaTeX", explain.LaTeX),
	}
}

func (t *tableTab) show(state *workspace.State) {
	t.state = state
	t.granularity.SetText(granularityName(state.Granularity) + " ▾")
	rows := &state.Frame.Table
	if rows.Entries == nil {
		return // they come with a later frame
	}
	t.columns.setTable(state.Frame.Snapshots[rows.Trial], rows.Granularity)
	columns, hidden := t.columns.fit(rows.Entries, t.Extent().Max.X-2*plotting.TableMargin, state.AllColumns)
	outOfSight := t.columns.skipped + hidden
	widgets.SetVisible(t.sliderBox, outOfSight > 0)
	t.slider.SetPosition(t.columns.skipped, outOfSight)

	total := float64(rows.Last + 1)
	table := plotting.Table{Columns: columns, Marked: -1}
	table.Extent = [2]float64{float64(rows.Top) / total, float64(rows.Top+len(rows.Entries)) / total}
	if row := rows.Current - rows.Top; row >= 0 && row < len(rows.Entries) {
		table.Marked = row
	}
	t.SetIfChanged(table)
}

// Tapped implements fyne.Tappable: it goes to the row's step.
func (t *tableTab) Tapped(event *fyne.PointEvent) {
	fromTop := t.Extent().Max.Y - t.PointAt(event.Position).Y
	row := int(fromTop/plotting.TableRow) - 1
	if entries := t.state.Frame.Table.Entries; row >= 0 && row < len(entries) {
		t.kit.Press(func() { t.playback.Seek(entries[row].Number) })
	}
}

// Scrolled implements fyne.Scrollable.
func (t *tableTab) Scrolled(event *fyne.ScrollEvent) {
	const wheelPerRow = 8
	t.kit.Update(func() { t.playback.ScrollTable(-int(event.Scrolled.DY / wheelPerRow)) })
}
