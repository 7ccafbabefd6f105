package advice

import (
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// changedFields lists the settings to change, in their usual order.
func (a *Advice) changedFields() (fields []*lab.Field) {
	for _, field := range lab.Fields {
		if a.Change.Has(field.Name) {
			fields = append(fields, field)
		}
	}
	return fields
}

// Offer names the change, for a button.
func (a *Advice) Offer(n explain.Notation) string {
	var parts []string
	for _, field := range a.changedFields() {
		parts = append(parts, a.describeChange(field.Name, n))
	}
	return strings.Join(parts, " + ")
}

func (a *Advice) describeChange(name string, n explain.Notation) string {
	value := a.Change[name]
	switch name {
	case lab.RuleSetting:
		return i18n.T("Try the perceptron")
	case lab.RateSetting:
		if value == lab.Auto {
			return i18n.T("Choose the rate anew")
		}
		return i18n.T("Use %s = %s", n.Rate, value)
	case lab.OrderSetting:
		if value == string(model.Mixed) {
			return i18n.T("Mix the order")
		}
		return i18n.T("Rows in turn")
	case lab.StandardizeSetting:
		return i18n.T("Standardise")
	case lab.NormalizedSetting:
		return i18n.T("Do not normalise")
	case lab.EpochsSetting:
		return i18n.T("Allow %s epochs", value)
	}
	// Only the bias rate is left.
	if a.learner.Settings.BiasFrozen() {
		return i18n.T("Let the bias learn")
	}
	return i18n.T("One rate for all weights")
}

// Flags is the change as the command line takes it.
func (a *Advice) Flags() string {
	var flags []string
	for _, field := range a.changedFields() {
		value := a.Change[field.Name]
		switch {
		case field.Switch && value == "true":
			flags = append(flags, "--"+field.Name)
		case field.Switch:
			flags = append(flags, "--"+field.Name+"="+value)
		default:
			flags = append(flags, "--"+field.Name+" "+value)
		}
	}
	return strings.Join(flags, " ")
}

// Promise says how the run ends after the change, which goes by the given name.
func (a *Advice) Promise(n explain.Notation, change string) string {
	after := a.After
	if after.MSE == 0 || slices.Contains(a.Causes, FrozenBias) {
		return i18n.T("With %s it ends in epoch %d with %d wrong.", change, after.Epochs, after.Wrong)
	}
	return i18n.T("With %s it ends in epoch %d with %d wrong and an error of %s.",
		change, after.Epochs, after.Wrong, n.Number(after.MSE))
}
