package views

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// networkOf shows the weights before the step, as those gave its nets and outputs.
// At the start there is no point yet, so it has symbols without values.
func networkOf(snapshot *explain.Snapshot) plotting.Network {
	network := plotting.Network{
		Inputs: inputLayer(snapshot, snapshot.Width, snapshot.InputSymbol, snapshot.Step.X),
		WeightLabel: func(i int) string {
			return snapshot.Weight(i) + " = " + snapshot.Number(snapshot.Shown(snapshot.Step.Before[0])[i])
		},
	}
	if hasHiddenLayer(snapshot.Learner) {
		var values []float64
		if snapshot.Step.Number > 0 {
			values = snapshot.Expanded(snapshot.Data.Row(snapshot.Step.Row))
		}
		nodes := len(snapshot.FeatureMap.Hidden[0])
		network.Features = new(inputLayer(snapshot, nodes, snapshot.ExpandedSymbol, values))
	}
	for unit := range snapshot.Units {
		network.Units = append(network.Units, unitOf(snapshot, unit))
	}
	if snapshot.Readout() == model.ByVote {
		network.Vote = &plotting.Vote{Name: explain.VoteName(snapshot.Settings.Vote)}
		if snapshot.Step.Number > 0 {
			network.Vote.Result = snapshot.ClassName(snapshot.Step.Class)
		}
	}
	rule := snapshot.Settings.Rule
	if snapshot.Units == 1 {
		network.Feedback = feedbackOf(snapshot)
	}
	if rule.Smooth != nil {
		network.Activation = rule.Smooth.F
	} else if snapshot.Units == 1 && rule.Feedback == model.FromNet {
		network.NetNote = i18n.T("analogue")
		network.OutputNote = i18n.T("binary")
	}
	return network
}

// inputLayer has a node for each of so many inputs, the bias's first.
func inputLayer(
	snapshot *explain.Snapshot, nodes int, symbol func(*model.Learner, int) string, x []float64,
) plotting.Layer {
	label := func(i int) string {
		switch {
		case i == 0 && snapshot.Bias == explain.AsThreshold:
			return "−1"
		case i == 0:
			return "1"
		case snapshot.Step.Number == 0:
			return symbol(snapshot.Learner, i)
		}
		return symbol(snapshot.Learner, i) + " = " + snapshot.Number(x[i])
	}
	return plotting.Layer{Nodes: nodes, Label: label}
}

func unitOf(snapshot *explain.Snapshot, i int) plotting.Unit {
	unit := plotting.Unit{Weights: snapshot.Shown(snapshot.Step.Before[i]), Net: snapshot.Net, Output: snapshot.Output}
	if snapshot.Units > 1 {
		unit.Net += explain.Subscript(i + 1)
		unit.Output += explain.Subscript(i + 1)
	}
	if snapshot.Step.Number > 0 {
		activation := snapshot.Step.Activations[i]
		unit.Net += " = " + snapshot.Number(activation.Net)
		unit.Output += " = " + snapshot.OutputText(snapshot.Learner, activation.Output)
		unit.Learns = snapshot.Units > 1 && snapshot.Step.Errors[i] != 0
	}
	return unit
}

// feedbackOf says where a lone unit's rule takes its error from.
func feedbackOf(snapshot *explain.Snapshot) *plotting.Feedback {
	rule := snapshot.Settings.Rule
	value := ""
	if snapshot.Step.Number > 0 {
		value = " = " + snapshot.Number(snapshot.Step.Errors[0])
	}
	formula := snapshot.ErrorFormula(snapshot.Learner)
	feedback := &plotting.Feedback{Text: formula + value, ShortText: snapshot.Error + value}
	if rule.Formula(&snapshot.Settings).OnlyIfWrong { // a value cannot follow "if … else 0"
		feedback.Text = feedback.ShortText
	}
	switch rule.Feedback {
	case model.FromOutput:
		feedback.Tap = plotting.TapOutput
		feedback.Caption = i18n.T("taken after the threshold")
		if rule.Smooth != nil {
			feedback.Caption = i18n.T("taken from %s", snapshot.Output)
		}
	case model.FromNet:
		feedback.Tap = plotting.TapNet
		feedback.Caption = i18n.T("taken before the threshold")
		if rule.Smooth != nil {
			feedback.Caption = i18n.T("taken from %s", snapshot.Net)
		}
	case model.NoFeedback:
		feedback.Tap = plotting.TapNothing
		feedback.Caption = i18n.T("the output plays no part")
	}
	return feedback
}
