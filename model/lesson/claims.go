package lesson

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Claims are statements about a scene, by name. A name that begins with b- is about the second learner.
type Claims map[string]Value

// Scene is what claims are about.
type Scene struct {
	Doc       *lab.Document
	Snapshots []*explain.Snapshot
	Facts     []*analysis.Facts // each may be nil
}

type reading func(m *explain.Snapshot, f *analysis.Facts) string

func number(of func(*explain.Snapshot) float64) reading {
	return func(m *explain.Snapshot, _ *analysis.Facts) string { return explain.Plain(explain.Clean(of(m))) }
}

// proved is a reading that needs the classes to be separable.
func proved(of func(*explain.Snapshot, *analysis.Facts) float64) reading {
	return func(m *explain.Snapshot, f *analysis.Facts) string {
		if f == nil || f.Separation == nil || f.Weights == nil {
			return ""
		}
		return explain.Plain(of(m, f))
	}
}

// readings are what can be claimed, beside the settings.
var readings = map[string]reading{
	"step":    number(func(m *explain.Snapshot) float64 { return float64(m.Step.Number) }),
	"epoch":   number(func(m *explain.Snapshot) float64 { return float64(m.Step.Epoch) }),
	"updates": number(func(m *explain.Snapshot) float64 { return float64(m.Step.Updates) }),
	"points":  number(func(m *explain.Snapshot) float64 { return float64(m.Data.Rows()) }),
	"wrong":   number(func(m *explain.Snapshot) float64 { return float64(len(m.WrongNow)) }),
	"pocket":  number(func(m *explain.Snapshot) float64 { return float64(m.Step.Pocket.Wrong) }),
	"rate":    number(func(m *explain.Snapshot) float64 { return m.Learner.Rate }),
	"mse":     number(func(m *explain.Snapshot) float64 { return m.MeanSquaredError(m.Step.After) }),
	"weights": func(m *explain.Snapshot, _ *analysis.Facts) string { return lab.WriteWeights(m.Step.After) },
	"net": func(m *explain.Snapshot, _ *analysis.Facts) (nets string) {
		for _, answer := range m.Step.Activations {
			nets += explain.Plain(answer.Net) + " "
		}
		return nets
	},
	"status": func(m *explain.Snapshot, _ *analysis.Facts) string {
		if m.Verdict == nil {
			return ""
		}
		return string(m.Verdict.Status)
	},
	"separable": func(_ *explain.Snapshot, f *analysis.Facts) string {
		if f == nil || f.Separation == nil {
			return ""
		}
		return strconv.FormatBool(f.Weights != nil)
	},
	"rate-limit": func(_ *explain.Snapshot, f *analysis.Facts) string {
		if f == nil {
			return ""
		}
		return explain.Plain(f.RateLimit)
	},
	"margin": proved(func(_ *explain.Snapshot, f *analysis.Facts) float64 { return f.Margin }),
	"radius": proved(func(_ *explain.Snapshot, f *analysis.Facts) float64 { return f.Radius }),
	"bound": proved(func(m *explain.Snapshot, f *analysis.Facts) float64 {
		bound, _ := f.Bound(m.Learner)
		return bound
	}),
}

// wordings are the values of the readings that are no numbers.
var wordings = map[string]string{"status": "converged, settled, stalled, cycling, diverged, limit", "separable": "true, false"}

func (c Claims) check() error {
	for name, value := range c {
		plain := strings.TrimPrefix(name, "b-")
		if readings[plain] == nil && lab.FieldNamed(plain) == nil {
			return i18n.Errorf("a lesson has nothing named %s", name)
		}
		if known := wordings[plain]; known != "" && !slices.Contains(strings.Split(known, ", "), string(value)) {
			return i18n.Errorf("%q is not one of %s", value, known)
		}
	}
	return nil
}

// Broken lists the claims that do not hold, each with what is true.
func (c Claims) Broken(s Scene) (broken []string) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		plain, second := strings.CutPrefix(name, "b-")
		trial, truth := 0, ""
		if second {
			trial = 1
		}
		if trial < len(s.Snapshots) && readings[plain] != nil {
			truth = readings[plain](s.Snapshots[trial], s.Facts[trial])
		} else if trial < len(s.Snapshots) {
			truth = lab.FieldNamed(plain).InForce(s.Doc.Trials[trial].Settings, s.Snapshots[trial])
		}
		if claim := string(c[name]); !holds(claim, truth) && !sameEnd(s, trial, claim, truth) {
			broken = append(broken, name+" = "+truth)
		}
	}
	return broken
}

// sameEnd allows for format 1, which said converged or settled wherever ADALINE's run stopped by itself.
func sameEnd(s Scene, trial int, claim, truth string) bool {
	stops := []string{string(model.Converged), string(model.Settled), string(model.Stalled)}
	return s.Doc.Source.FirstDefaults && slices.Contains(stops, claim) && slices.Contains(stops, truth) &&
		s.Snapshots[trial].Settings.Rule.Loss == model.LeastSquares
}

// holds compares words as they are, and numbers to as many decimals as are claimed. >= before a number means at least.
func holds(claim, truth string) bool {
	if least, is := strings.CutPrefix(claim, ">="); is {
		want, bad := dataset.ParseNumber(least)
		got, err := dataset.ParseNumber(truth)
		return bad == nil && err == nil && got >= want
	}
	return claim == truth || slices.EqualFunc(lab.SplitNumbers(claim, -1), lab.SplitNumbers(truth, -1), func(claim, truth string) bool {
		want, bad := dataset.ParseNumber(claim)
		got, err := dataset.ParseNumber(truth)
		return claim == truth || (bad == nil && err == nil && math.Abs(got-want) <= 0.5*math.Pow10(-decimalsOf(claim)))
	})
}
