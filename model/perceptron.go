package model

// Perceptron is Rosenblatt's rule: learn from the difference between the
// target and the output. A point that is right changes nothing.
var Perceptron = &Rule{
	Name:          "perceptron",
	Title:         "Perceptron",
	Error:         perceptronError,
	Formula:       perceptronFormula,
	Stop:          StopAfterCleanEpoch,
	DefaultRate:   FixedRate(0.1),
	MistakeDriven: true,
	FastPath:      true,
	Texts:         RuleTexts{Summary: "Learns only from the points it gets wrong"},
}

func perceptronError(s *Settings, d, _, y float64) float64 {
	if s.Form == Difference {
		return d - y
	}
	// Other books say: add a wrong point of the positive class to the weights, and subtract one of the negative.
	switch {
	case y == d:
		return 0
	case d > 0:
		return +1
	default:
		return -1
	}
}

func perceptronFormula(s *Settings) Formula {
	switch {
	case s.Form == Difference:
		return Formula{Text: "{d} − {y}"}
	case s.Targets == Binary:
		return Formula{Text: "2{d} − 1", OnlyIfWrong: true}
	default:
		return Formula{Text: "{d}", OnlyIfWrong: true}
	}
}
