// Package ruletest holds a rule that only tests use. The program's own rules all have
// threshold units, so this one keeps the code for smooth units honest.
package ruletest

import (
	"math"

	"perceptron-lab/model"
)

// Sigmoid is the delta rule: a step downhill on (d − y)², where y is the sigmoid of net.
var Sigmoid = &model.Rule{
	Name:  "test-sigmoid",
	Title: "Sigmoid",
	Smooth: &model.ActivationFunction{
		F:       func(net float64) float64 { return 1 / (1 + math.Exp(-net)) },
		Formula: "1/(1 + exp(−{net}))",
		Targets: model.Binary,
	},
	Error:       func(_ *model.Settings, d, _, y float64) float64 { return (d - y) * y * (1 - y) },
	Formula:     func(*model.Settings) model.Formula { return model.Formula{Text: "({d} − {y})·{y}·(1 − {y})"} },
	Loss:        model.OutputError,
	Stop:        model.StopAtErrorGoal,
	DefaultRate: model.FixedRate(1),
}
