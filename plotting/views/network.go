package views

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// networkOf shows the weights before the step, as those gave its nets and outputs.
// At the start there is no point yet, so it has symbols without values.
func networkOf(m *explain.Snapshot) plotting.Network {
	network := plotting.Network{
		Inputs: inputLayer(m, m.Width, m.InputSymbol, m.Step.X),
		WeightLabel: func(i int) string {
			return m.Weight(i) + " = " + m.Number(m.Shown(m.Step.Before[0])[i])
		},
	}
	if hasHiddenLayer(m.Learner) {
		var values []float64
		if m.Step.Number > 0 {
			values = m.Expanded(m.Data.Row(m.Step.Row))
		}
		network.Features = new(inputLayer(m, len(m.FeatureMap.Hidden[0]), m.ExpandedSymbol, values))
	}
	for unit := range m.Units {
		network.Units = append(network.Units, unitOf(m, unit))
	}
	if m.Readout() == model.ByVote {
		network.Vote = &plotting.Vote{Name: explain.VoteName(m.Settings.Vote)}
		if m.Step.Number > 0 {
			network.Vote.Result = m.ClassName(m.Step.Class)
		}
	}
	rule := m.Settings.Rule
	if m.Units == 1 {
		network.Feedback = feedbackOf(m)
	}
	if rule.Smooth != nil {
		network.Activation = rule.Smooth.F
	} else if m.Units == 1 && rule.Feedback == model.FromNet {
		network.NetNote = i18n.T("analogue")
		network.OutputNote = i18n.T("binary")
	}
	return network
}

// inputLayer has a node for each of so many inputs, the bias's first.
func inputLayer(m *explain.Snapshot, nodes int, symbol func(*model.Learner, int) string, x []float64) plotting.Layer {
	label := func(i int) string {
		switch {
		case i == 0 && m.Bias == explain.AsThreshold:
			return "−1"
		case i == 0:
			return "1"
		case m.Step.Number == 0:
			return symbol(m.Learner, i)
		}
		return symbol(m.Learner, i) + " = " + m.Number(x[i])
	}
	return plotting.Layer{Nodes: nodes, Label: label}
}

func unitOf(m *explain.Snapshot, i int) plotting.Unit {
	unit := plotting.Unit{Weights: m.Shown(m.Step.Before[i]), Net: m.Net, Output: m.Output}
	if m.Units > 1 {
		unit.Net += explain.Subscript(i + 1)
		unit.Output += explain.Subscript(i + 1)
	}
	if m.Step.Number > 0 {
		activation := m.Step.Activations[i]
		unit.Net += " = " + m.Number(activation.Net)
		unit.Output += " = " + m.OutputText(m.Learner, activation.Output)
		unit.Learns = m.Units > 1 && m.Step.Errors[i] != 0
	}
	return unit
}

// feedbackOf says where a lone unit's rule takes its error from.
func feedbackOf(m *explain.Snapshot) *plotting.Feedback {
	rule := m.Settings.Rule
	value := ""
	if m.Step.Number > 0 {
		value = " = " + m.Number(m.Step.Errors[0])
	}
	feedback := &plotting.Feedback{Text: m.ErrorFormula(m.Learner) + value, ShortText: m.Error + value}
	if rule.Formula(&m.Settings).OnlyIfWrong { // a value cannot follow "if … else 0"
		feedback.Text = feedback.ShortText
	}
	switch rule.Feedback {
	case model.FromOutput:
		feedback.Tap = plotting.TapOutput
		feedback.Caption = i18n.T("taken after the threshold")
		if rule.Smooth != nil {
			feedback.Caption = i18n.T("taken from %s", m.Output)
		}
	case model.FromNet:
		feedback.Tap = plotting.TapNet
		feedback.Caption = i18n.T("taken before the threshold")
		if rule.Smooth != nil {
			feedback.Caption = i18n.T("taken from %s", m.Net)
		}
	case model.NoFeedback:
		feedback.Tap = plotting.TapNothing
		feedback.Caption = i18n.T("the output plays no part")
	}
	return feedback
}
