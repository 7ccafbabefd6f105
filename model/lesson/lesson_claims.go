package lesson

import (
	"maps"
	"math"
	"slices"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// Claims are statements about a scene: the values of some facts or settings, by name.
type Claims map[string]Value

// Scene is what claims are about. It has a snapshot and facts for each trial.
type Scene struct {
	Doc       *lab.Document
	Snapshots []*explain.Snapshot
	Facts     []*analysis.Facts // each may be nil
}

// splitClaim takes apart a claim's name. One that begins with b- is about the second learner.
func splitClaim(name string) (trial int, subject string) {
	subject, second := strings.CutPrefix(name, "b-")
	if second {
		return 1, subject
	}
	return 0, subject
}

// check refuses a claim that could never hold.
func (c Claims) check() error {
	for name, value := range c {
		_, subject := splitClaim(name)
		if factReaders[subject] == nil && lab.FieldNamed(subject) == nil {
			return i18n.Errorf("a lesson has nothing named %s", name)
		}
		if words := factWords[subject]; words != nil && !slices.Contains(words, string(value)) {
			return i18n.Errorf("%q is not one of %s", value, strings.Join(words, ", "))
		}
	}
	return nil
}

// Broken lists the claims that do not hold, each with what is true.
func (c Claims) Broken(s Scene) (broken []string) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		trial, subject := splitClaim(name)
		claim := string(c[name])
		truth := s.valueOf(trial, subject)
		if !holds(claim, truth) && !s.sameEndInFormat1(trial, claim, truth) {
			broken = append(broken, name+" = "+truth)
		}
	}
	return broken
}

// valueOf is a fact or a setting of a trial. It is empty if that is not known.
func (s Scene) valueOf(trial int, subject string) string {
	if trial >= len(s.Snapshots) {
		return ""
	}
	if read := factReaders[subject]; read != nil {
		return read(s.Snapshots[trial], s.Facts[trial])
	}
	return lab.FieldNamed(subject).InForce(s.Doc.Trials[trial].Settings, s.Snapshots[trial])
}

// sameEndInFormat1 allows for format 1, which said converged or settled wherever ADALINE's run stopped by itself.
func (s Scene) sameEndInFormat1(trial int, claim, truth string) bool {
	stops := []model.Status{model.Converged, model.Settled, model.Stalled}
	bothStop := slices.Contains(stops, model.Status(claim)) && slices.Contains(stops, model.Status(truth))
	return bothStop && s.Doc.Source.Format1Defaults && s.Snapshots[trial].Settings.Rule.Loss == model.LeastSquares
}

// holds compares words as they are, and numbers to as many decimals as are claimed. >= before a number means at least.
func holds(claim, truth string) bool {
	if least, isBound := strings.CutPrefix(claim, ">="); isBound {
		want, got, areNumbers := parseBoth(least, truth)
		return areNumbers && got >= want
	}
	const anyCount = -1 // so that every comma separates two numbers
	return slices.EqualFunc(lab.SplitNumbers(claim, anyCount), lab.SplitNumbers(truth, anyCount), agrees)
}

// agrees compares one word or number of a claim with the truth.
func agrees(claim, truth string) bool {
	want, got, areNumbers := parseBoth(claim, truth)
	if !areNumbers {
		return claim == truth
	}
	return math.Abs(got-want) <= 0.5*math.Pow10(-decimalsOf(claim))
}

func parseBoth(claim, truth string) (want, got float64, areNumbers bool) {
	want, claimErr := dataset.ParseNumber(claim)
	got, truthErr := dataset.ParseNumber(truth)
	return want, got, claimErr == nil && truthErr == nil
}
