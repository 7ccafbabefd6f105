package ui

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// toolbar chooses the points, the tool and the learner.
type toolbar struct {
	desk    *desk
	content *fyne.Container
	width   float32

	examples           *button
	positive, negative *tool
	classes, erase     *tool // the first stands for the two when there are more
	class              int   // whose marker it has
	undo, redo         *button
	rules              [2]*button // one for each of toolbarRules
	more               *button
	rateLabel          *widget.Label
	rate               *field
	limit              *button
	limitRoom          fyne.CanvasObject // kept, if there is any to spare, so that choosing a rule moves no button
	settings           *button
}

// tool is a button that is outlined when chosen, as its marker would be lost on a coloured ground.
type tool struct {
	*button
	outline *canvas.Rectangle
	content fyne.CanvasObject
}

func (d *desk) outlined(b *button) *tool {
	outline := &canvas.Rectangle{StrokeColor: d.style.look.Accent, StrokeWidth: 2.5, CornerRadius: theme.InputRadiusSize()}
	return &tool{b, outline, container.NewStack(b, outline)}
}

func (d *desk) markerIcon(class int) fyne.Resource {
	var file bytes.Buffer
	_ = png.Encode(&file, plotting.MarkerImage(class, d.style.look)) // writing to memory cannot fail
	return fyne.NewStaticResource(fmt.Sprint("marker", class, d.style.look.Class(class), ".png"), file.Bytes())
}

// toolbarRules have a button each. The other rules are under More.
var toolbarRules = [2]*model.Rule{model.Perceptron, model.Adaline}

func newToolbar(d *desk) *toolbar {
	t := &toolbar{desk: d, rateLabel: widget.NewLabel(""), limitRoom: gap(96 * d.style.zoom)}
	class := func(class int) *tool {
		b := d.button("", i18n.T("A click in the plane adds a point of this class"), func() { d.tool = class })
		return d.outlined(b.withIcon(d.markerIcon(class)))
	}
	t.examples = d.menuButton(i18n.T("Choose an example"), d.exampleItems)
	t.positive, t.negative = class(1), class(0)
	t.classes = d.outlined(d.menuButton(i18n.T("Choose the class that a click adds"), d.classItems).withIcon(d.markerIcon(0)))
	t.erase = d.outlined(d.button(i18n.T("Erase"), i18n.T("A click on a point removes it"), func() { d.tool = eraser }))
	t.undo = d.button("", i18n.T("Undo"), d.undo).withIcon(theme.ContentUndoIcon())
	t.redo = d.button("", i18n.T("Redo"), d.redo).withIcon(theme.ContentRedoIcon())
	for i, rule := range toolbarRules {
		t.rules[i] = d.button(explain.RuleName(rule), explain.RuleSummary(rule), func() { d.set("rule", rule.Name) })
	}
	t.more = d.menuButton(i18n.T("Other rules and networks"), d.moreItems)
	t.rate = d.field(func(text string) { d.set("rate", text) })
	t.limit = d.button("", i18n.T("ADALINE is stable on these points at any rate under this"), func() { d.page, d.tab = stepsPage, whyTab }).quiet()
	t.settings = d.button(i18n.T("Settings"), i18n.T("Start weights, order, batch and conventions"), func() { d.turnTo(settingsPage) })
	t.content = container.NewHBox(
		t.examples, gap(6), t.positive.content, t.negative.content, t.classes.content, t.erase.content,
		d.button(i18n.T("Clear"), i18n.T("Remove all the points"), d.clear), t.undo, t.redo,
		layout.NewSpacer(),
		t.rules[0], t.rules[1], t.more, t.rateLabel, d.atLeast(72, t.rate), container.NewStack(t.limitRoom, t.limit), t.settings,
	)
	return t
}

// brief cuts a user's name to what a button has room for.
func brief(name string, most int) string { return i18n.Shorten(explain.Printable(name), most) }

func (d *desk) classLabel(m *explain.Snapshot, class int) string {
	name := explain.Class(m.Data, m.Settings.Targets, class)
	switch {
	case d.narrow:
		return brief(name, 6)
	case !slices.ContainsFunc(m.Data.Classes, func(name string) bool { return len([]rune(name)) > 2 }):
		return i18n.T("Class %s", name)
	}
	return brief(name, 12)
}

func (t *toolbar) show(f *player.Frame) {
	d, m := t.desk, f.Snapshots[t.desk.trial]
	room, rate := 20, i18n.T("Rate %s", m.Symbols.Rate)
	if reveal(t.limitRoom, !d.narrow); d.narrow {
		room, rate = 12, m.Symbols.Rate
	}
	t.examples.setText(brief(cmp.Or(f.Doc.Title(), i18n.T("Examples")), room) + " ▾")
	t.showTools(m)
	if facts := f.Facts[d.trial]; facts != nil && facts.Optimum != nil {
		t.limit.setText(i18n.T("limit %s", explain.Limit(facts.RateLimit)))
		t.limit.setImportance(m.Rate >= facts.RateLimit, widget.DangerImportance, widget.LowImportance)
	}
	reveal(t.limit, m.Settings.Rule.Feedback == model.FromNet && m.Data.Rows() > 0)
	enable(t.undo, d.history.CanUndo())
	enable(t.redo, d.history.CanRedo())
	for i, rule := range toolbarRules {
		t.rules[i].setChosen(m.Settings.Rule == rule)
	}
	t.more.setText(cmp.Or(moreName(m), i18n.T("More")) + " ▾")
	t.more.setChosen(moreName(m) != "")
	setLabel(t.rateLabel, rate)
	t.rate.setValue(explain.Plain(m.Rate))
	t.settings.setChosen(d.page == settingsPage)
	if width := t.content.MinSize().Width; width != t.width {
		t.width = width
		relayout(t.content)
	}
}

func (t *toolbar) showTools(m *explain.Snapshot) {
	d, two := t.desk, len(m.Data.Classes) == 2
	if class := max(0, min(d.tool, len(m.Data.Classes)-1)); class != t.class {
		t.class = class
		t.classes.SetIcon(d.markerIcon(class))
	}
	t.positive.setText(d.classLabel(m, 1))
	t.negative.setText(d.classLabel(m, 0))
	t.classes.setText(d.classLabel(m, t.class) + " ▾")
	reveal(t.positive.content, two)
	reveal(t.negative.content, two)
	reveal(t.classes.content, !two)
	reveal(t.positive.outline, d.tool == 1)
	reveal(t.negative.outline, d.tool == 0)
	reveal(t.classes.outline, d.tool != eraser)
	reveal(t.erase.outline, d.tool == eraser)
}

func setLabel(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}
