package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// moreName is what has been chosen under More, if anything.
func moreName(m *explain.Snapshot) string {
	switch s := m.Settings; {
	case !slices.Contains(toolbarRules[:], s.Rule):
		return explain.RuleName(s.Rule)
	case s.Hidden > 0:
		return i18n.T("Hidden")
	case s.Add != 0:
		return i18n.T("Extra")
	}
	return ""
}

func (d *desk) moreItems() []*fyne.MenuItem {
	s, data := d.doc.Trials[d.ownTrial()].Settings, d.doc.Data
	choose := func(text, name, value string) *fyne.MenuItem {
		return ticked(d.item(text, func() { d.set(name, value) }), lab.FieldNamed(name).Get(s) == value)
	}
	extra := func(text string, extra model.Extras) *fyne.MenuItem {
		return ticked(d.item(text, func() { d.set("add", lab.WriteExtras(s.Add^extra)) }), s.Add&extra != 0)
	}
	hidden := []*fyne.MenuItem{choose(i18n.T("None"), "hidden", "0")}
	for _, count := range []int{2, 4, 8, 16, 32} {
		hidden = append(hidden, choose(i18n.T("%d random units", count), "hidden", strconv.Itoa(count)))
	}
	class := max(min(d.tool, len(data.Classes)-1), 0)
	items := []*fyne.MenuItem{
		ticked(d.item(i18n.T("Move the line by hand"), func() { d.turnTo(handPage) }), d.page == handPage),
		ticked(d.item(i18n.T("Compare with a second learner"), d.toggleComparison), len(d.doc.Trials) > 1),
		separator(),
	}
	for _, rule := range model.Rules {
		if !slices.Contains(toolbarRules[:], rule) {
			items = append(items, choose(explain.RuleName(rule), "rule", rule.Name))
		}
	}
	return append(items,
		submenu(i18n.T("Extra inputs"), extra("x₁·x₂", model.Product), extra("x₁²", model.FirstSquared), extra("x₂²", model.SecondSquared)),
		submenu(i18n.T("Fixed hidden layer"), hidden...),
		separator(),
		possible(d.item(i18n.T("Add a class"), d.addClass), data.Labels == nil && len(data.Classes) < dataset.MostClicked),
		possible(d.item(i18n.T("Remove class %s", brief(explain.Class(data, s.Targets, class), 20)), func() {
			d.accept(d.doc.WithClasses(dataset.RemoveClass(data, class)))
		}), data.Labels == nil && len(data.Classes) > 2),
		d.item(i18n.T("Letters"), func() { d.openExample("letters") }),
	)
}

func (d *desk) addClass() {
	if d.accept(d.doc.WithClasses(dataset.AddClass(d.doc.Data))); d.refusal == "" {
		d.tool = len(d.doc.Data.Classes) - 1
	}
}

func (d *desk) classItems() (items []*fyne.MenuItem) {
	m := d.frame.Snapshots[d.trial]
	for class := range m.Data.Classes {
		item := ticked(d.item(brief(m.ClassName(class), 40), func() { d.tool = class }), d.tool == class)
		item.Icon, items = d.markerIcon(class), append(items, item)
	}
	return items
}
