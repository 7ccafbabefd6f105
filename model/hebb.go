package model

// Hebb strengthens a weight when its input and the target agree in sign. It
// never looks at the output, so it learns from every point, right or wrong.
var Hebb = &Rule{
	Name:        "hebb",
	Title:       "Hebb",
	Error:       hebbError,
	Formula:     hebbFormula,
	Stop:        StopWhenAllRight,
	DefaultRate: FixedRate(1),
	Feedback:    NoFeedback,
	FastPath:    true,
	Defaults:    RuleDefaults{Epochs: 1, ZeroStart: true, ExerciseRate: func(*Settings) float64 { return 1 }},
	Texts: RuleTexts{
		Converged:   "The Hebb rule has added up every point, and the sum gets them all right.",
		OutOfEpochs: "The Hebb rule does not look at its mistakes, so it can fail where the perceptron succeeds.",
	},
}

func hebbError(_ *Settings, d, _, _ float64) float64 { return d }

func hebbFormula(*Settings) Formula { return Formula{Text: "{d}"} }
