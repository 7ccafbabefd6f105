package model

// Adaline is the least-mean-squares rule of Widrow and Hoff. The error is taken
// before the threshold, so even a point on the right side moves the line, and
// each change is a step downhill on (d − net)².
var Adaline = &Rule{
	Name:        "adaline",
	Title:       "ADALINE",
	Error:       adalineError,
	Formula:     adalineFormula,
	Stop:        StopAtLeastSquares,
	DefaultRate: SafeRate(1),
	Feedback:    FromNet,
	Loss:        LeastSquares,
	FastPath:    true,
	Defaults:    RuleDefaults{ExerciseRate: func(s *Settings) float64 { return 0.1 / s.Factor }},
	Texts:       RuleTexts{Summary: "Learns from every point, to make the squared error small"},
}

func adalineError(_ *Settings, d, net, _ float64) float64 { return d - net }

func adalineFormula(*Settings) Formula { return Formula{Text: "{d} − {net}"} }
