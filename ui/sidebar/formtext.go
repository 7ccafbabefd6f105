package sidebar

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// toForm is what a setting's text box shows. Start weights are always spelled out,
// so that they can be copied or changed, and with θ where the book has it.
func toForm(field *lab.Field, settings lab.Settings, snapshot *explain.Snapshot) string {
	if field.Name == lab.WeightsSetting {
		return lab.WriteWeights(convertBias(snapshot.Notation, snapshot.Settings.StartWeights(snapshot.Data)))
	}
	if field.Prompt != "" && field.Get(settings) == lab.Auto {
		return "" // the prompt says what that means
	}
	text := field.InForce(settings, snapshot)
	if choiceIndex(field, text) >= 0 {
		return "" // the drop-down list shows it
	}
	return text
}

// fromForm is the setting's value for what was typed in that box.
func fromForm(field *lab.Field, snapshot *explain.Snapshot, text string) string {
	if weights, err := lab.ParseWeights(text); field.Name == lab.WeightsSetting && err == nil {
		return lab.WriteWeights(convertBias(snapshot.Notation, weights))
	}
	if text == "" && field.Name == lab.OrderSetting {
		return lab.Auto
	}
	if text == "" && field.Choices != nil {
		return field.Choices[0].Value
	}
	return text
}

// choiceIndex is which of a field's choices has a value, or −1.
func choiceIndex(field *lab.Field, value string) int {
	return slices.IndexFunc(field.Choices, func(choice lab.Choice) bool { return choice.Value == value })
}

// currentWeightsText is the weights after the step as a text box shows them, without rounding errors.
func currentWeightsText(snapshot *explain.Snapshot) string {
	weights := convertBias(snapshot.Notation, snapshot.Step.After.Clone())
	for _, unit := range weights {
		for i := range unit {
			unit[i] = explain.Clean(unit[i])
		}
	}
	return lab.WriteWeights(weights)
}

// convertBias turns w₀ into θ where the book has that, and θ back into w₀.
func convertBias(notation explain.Notation, weights model.Weights) (converted model.Weights) {
	for _, unit := range weights {
		converted = append(converted, notation.Shown(unit))
	}
	return converted
}
