package lab

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// InForce is a setting's text, with what the program chose in place of Auto.
func (f *Field) InForce(s Settings, m *explain.Moment) string {
	s.Settings = m.Resolved()
	return f.Get(s)
}

// ToForm is what a form's text box shows. Start weights are always spelled out,
// so that they can be copied or changed, and with θ where the book has it.
func (f *Field) ToForm(s Settings, m *explain.Moment) string {
	if f.Name == "weights" {
		return WriteWeights(shown(m.Notation, m.Settings.StartWeights(m.Data)))
	}
	text := f.InForce(s, m)
	if f.Prompt != "" && f.Get(s) == Auto {
		return "" // the prompt says what that means
	}
	if slices.ContainsFunc(f.Choices, func(c Choice) bool { return c.Value == text }) {
		return ""
	}
	return text
}

// FromForm is the setting's text for what was typed in that box.
func (f *Field) FromForm(m *explain.Moment, text string) string {
	if typed, err := ParseWeights(text); f.Name == "weights" && err == nil {
		return WriteWeights(shown(m.Notation, typed))
	}
	if text == "" && f.Name == "order" {
		return Auto
	}
	if text == "" && f.Choices != nil {
		return f.Choices[0].Value
	}
	return text
}

// WriteShown is weights as a form shows them, without their rounding residue.
func WriteShown(m *explain.Moment, w model.Weights) string {
	w = shown(m.Notation, w.Clone())
	for _, unit := range w {
		for i := range unit {
			unit[i] = explain.Clean(unit[i])
		}
	}
	return WriteWeights(w)
}

func shown(n explain.Notation, w model.Weights) (turned model.Weights) {
	for _, unit := range w {
		turned = append(turned, n.Shown(unit))
	}
	return turned
}
