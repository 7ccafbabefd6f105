package ui

import (
	"perceptron-lab/assets/words"
	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// change is an offer to change settings of the learner on show.
func (d *desk) change(name string, values lab.Values) command {
	return command{name: name, action: func() { d.accept(d.doc.Set(d.ownTrial(), values)) }}
}

// remedies is what to try after a verdict.
func (d *desk) remedies(m *explain.Moment, facts *analysis.Facts) (offers []command) {
	v := m.Verdict
	if v.Status == model.Diverged || explain.Overshoots(m.Learner, v, facts) {
		return d.cures(m)
	}
	if v.Wrong > 0 && m.Data.Outputs() == 1 && !d.onTab(whyTab) && d.hasTabs() {
		offers = append(offers, command{name: words.T("Why?"), action: func() { d.page, d.tab = stepsPage, whyTab }})
	}
	if v.CanGoOn() {
		offers = append(offers, command{name: words.T("Keep going"), action: d.player.KeepGoing})
	}
	return append(offers, d.otherTries(m, facts)...)
}

// otherTries are another network, or another start.
func (d *desk) otherTries(m *explain.Moment, facts *analysis.Facts) []command {
	_, isLine := m.Line(m.Step.After)
	switch status := m.Verdict.Status; {
	case m.Learner.BiasRate == 0 && m.Verdict.Wrong > 0 && !facts.Inseparable():
		return []command{d.change(words.T("Let the bias learn"), lab.Values{"bias-rate": lab.Auto})}
	case facts.Inseparable() && m.Front.Hidden != nil:
		return []command{d.anotherLayer()}
	case facts.Inseparable() && isLine && status == model.Cycling:
		return []command{
			d.change(words.T("Add x₁·x₂"), lab.Values{"add": "x1*x2"}),
			d.change(words.T("Hidden layer"), lab.Values{"hidden": "16"}),
			d.change(explain.RuleName(model.Madaline), lab.Values{"rule": string(model.Madaline)}),
		}
	case m.Settings.Rule == model.Madaline || (status == model.Converged && !m.Settings.Start.Given):
		return []command{{name: words.T("New start"), action: d.newStart}}
	}
	return nil
}

func (d *desk) anotherLayer() command {
	return command{name: words.T("Draw another layer"), action: func() {
		d.accept(d.doc.NewStart().Set(d.ownTrial(), lab.Values{"hidden-weights": ""}))
	}}
}

// cures are for a rate that is too high.
func (d *desk) cures(m *explain.Moment) []command {
	rate, biasRate := m.SafeRate(), lab.Auto
	if m.Learner.BiasRate == 0 {
		biasRate = "0"
	}
	offers := []command{d.change(words.T("Use %s = %s", m.Symbols.Rate, explain.Exact(rate)), lab.Values{"rate": explain.Plain(rate), "bias-rate": biasRate})}
	if !m.Settings.Standardizes() {
		offers = append(offers, command{name: words.T("Standardise"), action: func() { d.accept(d.doc.Standardized(d.ownTrial())) }})
	}
	return offers
}
