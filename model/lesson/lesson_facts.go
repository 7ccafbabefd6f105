package lesson

import (
	"strconv"
	"strings"

	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

// factReader gives one fact about a learner as text, which is empty if the fact is not known. The facts may be nil.
type factReader func(s *explain.Snapshot, f *analysis.Facts) string

// factReaders are what a lesson can claim, beside the settings.
var factReaders = map[string]factReader{
	"step":       countFact(func(s *explain.Snapshot) int { return s.Step.Number }),
	"epoch":      countFact(func(s *explain.Snapshot) int { return s.Step.Epoch }),
	"updates":    countFact(func(s *explain.Snapshot) int { return s.Step.Updates }),
	"points":     countFact(func(s *explain.Snapshot) int { return s.Data.Rows() }),
	"wrong":      countFact(func(s *explain.Snapshot) int { return len(s.WrongNow) }),
	"pocket":     countFact(func(s *explain.Snapshot) int { return s.Step.Pocket.Wrong }),
	"rate":       numberFact(func(s *explain.Snapshot) float64 { return s.Learner.Rate }),
	"mse":        numberFact(func(s *explain.Snapshot) float64 { return s.MeanSquaredError(s.Step.After) }),
	"weights":    readWeights,
	"net":        readNets,
	"status":     readStatus,
	"separable":  readSeparable,
	"rate-limit": readRateLimit,
	"margin":     theoremFact(func(_ *explain.Snapshot, f *analysis.Facts) float64 { return f.Margin }),
	"radius":     theoremFact(func(_ *explain.Snapshot, f *analysis.Facts) float64 { return f.Radius }),
	"bound": theoremFact(func(s *explain.Snapshot, f *analysis.Facts) float64 {
		bound, _ := f.Bound(s.Learner)
		return bound
	}),
}

// factWords lists the possible values of the facts that are not numbers.
var factWords = map[string][]string{
	"status":    {"converged", "settled", "stalled", "cycling", "diverged", "limit"},
	"separable": {"true", "false"},
}

func countFact(count func(*explain.Snapshot) int) factReader {
	return func(s *explain.Snapshot, _ *analysis.Facts) string { return strconv.Itoa(count(s)) }
}

func numberFact(number func(*explain.Snapshot) float64) factReader {
	return func(s *explain.Snapshot, _ *analysis.Facts) string { return explain.Plain(explain.Clean(number(s))) }
}

// theoremFact is a number of the convergence theorem, which is known only if the classes are separable.
func theoremFact(number func(*explain.Snapshot, *analysis.Facts) float64) factReader {
	return func(s *explain.Snapshot, f *analysis.Facts) string {
		if f == nil || f.Separation == nil || f.Weights == nil {
			return ""
		}
		return explain.Plain(number(s, f))
	}
}

func readWeights(s *explain.Snapshot, _ *analysis.Facts) string {
	return lab.WriteWeights(s.Step.After)
}

func readNets(s *explain.Snapshot, _ *analysis.Facts) string {
	var nets strings.Builder
	for _, activation := range s.Step.Activations {
		nets.WriteString(explain.Plain(activation.Net) + " ")
	}
	return nets.String()
}

func readStatus(s *explain.Snapshot, _ *analysis.Facts) string {
	if s.Verdict == nil {
		return ""
	}
	return string(s.Verdict.Status)
}

func readSeparable(_ *explain.Snapshot, f *analysis.Facts) string {
	if f == nil || f.Separation == nil {
		return ""
	}
	return strconv.FormatBool(f.Weights != nil)
}

func readRateLimit(_ *explain.Snapshot, f *analysis.Facts) string {
	if f == nil {
		return ""
	}
	return explain.Plain(f.RateLimit)
}
