package ui

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// toForm is what a form's text box shows. Start weights are always spelled out,
// so that they can be copied or changed, and with θ where the book has it.
func toForm(f *lab.Field, s lab.Settings, m *explain.Snapshot) string {
	if f.Name == "weights" {
		return lab.WriteWeights(shownWeights(m.Notation, m.Settings.StartWeights(m.Data)))
	}
	text := f.InForce(s, m)
	if f.Prompt != "" && f.Get(s) == lab.Auto {
		return "" // the prompt says what that means
	}
	if slices.ContainsFunc(f.Choices, func(c lab.Choice) bool { return c.Value == text }) {
		return ""
	}
	return text
}

// fromForm is the setting's text for what was typed in that box.
func fromForm(f *lab.Field, m *explain.Snapshot, text string) string {
	if typed, err := lab.ParseWeights(text); f.Name == "weights" && err == nil {
		return lab.WriteWeights(shownWeights(m.Notation, typed))
	}
	if text == "" && f.Name == "order" {
		return lab.Auto
	}
	if text == "" && f.Choices != nil {
		return f.Choices[0].Value
	}
	return text
}

// writeShown is weights as a form shows them, without their rounding residue.
func writeShown(m *explain.Snapshot, w model.Weights) string {
	w = shownWeights(m.Notation, w.Clone())
	for _, unit := range w {
		for i := range unit {
			unit[i] = explain.Clean(unit[i])
		}
	}
	return lab.WriteWeights(w)
}

func shownWeights(n explain.Notation, w model.Weights) (turned model.Weights) {
	for _, unit := range w {
		turned = append(turned, n.Shown(unit))
	}
	return turned
}
