package ui

import (
	"fyne.io/fyne/v2"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// moreName is what has been chosen under More, if anything.
func moreName(m *explain.Moment) string {
	if rule := m.Settings.Rule; rule != model.Perceptron && rule != model.Adaline {
		return explain.RuleName(rule)
	}
	return ""
}

func (d *desk) moreItems() []*fyne.MenuItem {
	m := d.frame.Moments[d.trial]
	rule := func(rule model.Rule) *fyne.MenuItem {
		return ticked(d.item(explain.RuleName(rule), func() { d.set("rule", string(rule)) }), m.Settings.Rule == rule)
	}
	return []*fyne.MenuItem{
		ticked(d.item(words.T("Move the line by hand"), func() { d.turnTo(handPage) }), d.page == handPage),
		ticked(d.item(words.T("Compare with a second learner"), d.toggleComparison), len(d.doc.Trials) > 1),
		separator(),
		rule(model.Hebb),
	}
}
