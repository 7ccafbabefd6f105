package ui

import (
	"perceptron-lab/model"
	"perceptron-lab/model/advice"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// change is an offer to change settings of the learner on show.
func (d *desk) change(name string, values lab.Values) command {
	return command{name: name, action: func() { d.accept(d.doc.Set(d.ownTrial(), values)) }}
}

// remedies is what to try after a verdict. The facts and the advice may be nil.
func (d *desk) remedies(m *explain.Snapshot, facts *analysis.Facts, advised *advice.Advice) (offers []command) {
	v := m.Verdict
	if advised.HasRemedy() {
		offers = append(offers, d.change(advised.Offer(m.Notation), advised.Change))
	}
	if v.Status == model.Diverged {
		return offers
	}
	if v.Wrong > 0 && m.Data.Outputs() == 1 && !d.onTab(whyTab) && d.hasTabs() {
		offers = append(offers, command{name: i18n.T("Why?"), action: func() { d.page, d.tab = stepsPage, whyTab }})
	}
	if v.CanGoOn() {
		offers = append(offers, command{name: i18n.T("Keep going"), action: d.player.KeepGoing})
	}
	return append(offers, d.otherTries(m, facts)...)
}

// otherTries are another network, or another start.
func (d *desk) otherTries(m *explain.Snapshot, facts *analysis.Facts) []command {
	_, isLine := m.Line(m.Step.After)
	switch status := m.Verdict.Status; {
	case facts.Inseparable() && m.FeatureMap.Hidden != nil:
		return []command{d.anotherLayer()}
	case facts.Inseparable() && isLine && status == model.Cycling:
		return []command{
			d.change(i18n.T("Add x₁·x₂"), lab.Values{"add": "x1*x2"}),
			d.change(i18n.T("Hidden layer"), lab.Values{"hidden": "16"}),
			d.change(explain.RuleName(model.Madaline), lab.Values{"rule": model.Madaline.Name}),
		}
	case m.Readout() == model.ByVote || (status == model.Converged && !m.Settings.Start.Given):
		return []command{{name: i18n.T("New start"), action: d.newStart}}
	}
	return nil
}

func (d *desk) anotherLayer() command {
	return command{name: i18n.T("Draw another layer"), action: func() {
		d.accept(d.doc.NewStart().Set(d.ownTrial(), lab.Values{"hidden-weights": ""}))
	}}
}
