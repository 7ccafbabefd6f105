package explain

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Working is a piece of reasoning as a student would write it out.
type Working struct {
	Headline string
	Given    string
	Lines    []Line
	Notes    []string
}

// Working writes out the step. Every value is read from the record.
func (s *Snapshot) Working() Working {
	if s.Step.Number == 0 {
		return s.beforeStarting()
	}
	nw := s.numberWriter()
	lines := s.hiddenLines(nw)
	if s.Units > 1 || s.Readout() == model.ByVote {
		lines = append(lines, s.layerLines(nw)...)
	} else {
		lines = append(lines, s.sumLine(nw, 0), s.outputLine(nw, 0), s.errorLine(nw, 0))
		lines = append(lines, s.changeLines(nw, 0)...)
		lines = append(lines, s.weightLines(nw, 0)...)
	}
	return Working{Headline: s.headline(), Given: s.given(), Lines: lines, Notes: s.notes()}
}

// Question sets the step as an exercise, giving nothing away.
func (s *Snapshot) Question() Working {
	w := Working{
		Headline: i18n.T("Step %d presents point %d", s.Step.Number, s.Step.Row+1),
		Given:    s.given() + ", " + s.Symbols.Rate + " = " + Exact(s.Learner.Rate),
		Lines:    s.Formulas(s.Learner),
	}
	for _, weights := range s.WeightLines(s.Learner, s.Step.Before) {
		w.Lines = append(w.Lines, Line{Label: i18n.T("Now"), Formula: weights})
	}
	if s.Step.SumBefore != nil {
		sum := s.Numbers(s.Shown(s.Step.SumBefore[0]))
		w.Lines = append(w.Lines, Line{Label: i18n.T("So far"), Formula: "ΣΔ", Value: sum})
	}
	return w
}

func (s *Snapshot) headline() string {
	point := s.Step.Row + 1
	tie := s.Units == 1 && s.Step.Activations[0].Tie
	learns := !s.Step.Change.Equal(model.NewWeights(s.Units, s.Width))
	switch {
	case tie && s.Settings.DeadZone > 0:
		return i18n.T("Point %d was in the dead zone", point)
	case tie:
		return i18n.T("Point %d was exactly on the boundary", point)
	case !s.Step.Right && s.Units > 1:
		return i18n.T("Point %d got a wrong answer", point)
	case !s.Step.Right:
		return i18n.T("Point %d was on the wrong side", point)
	case learns:
		return i18n.T("Point %d was right, but still teaches", point)
	default:
		return i18n.T("Point %d was right", point)
	}
}

// given states the step's point and its target.
func (s *Snapshot) given() string {
	point := s.Data.Row(s.Step.Row)
	text := s.Input + " = " + tuple(point, s.AsTyped)
	expanded := s.Input + "′ = " + s.Numbers(s.Expanded(point)[1:])
	standardized := s.FeatureMap.Mean != nil
	switch {
	case standardized && s.Settings.Add != 0:
		text += ", " + i18n.T("standardised and extended to %s", expanded)
	case standardized:
		text += ", " + i18n.T("standardised to %s", expanded)
	case s.Settings.Add != 0:
		text += ", " + i18n.T("extended to %s", expanded)
	}
	targets := oneOrTuple(s.Step.Targets[:s.Data.Outputs()], s.level)
	return text + ", " + i18n.T("target %s", s.Notation.Target+" = "+targets)
}

func (s *Snapshot) notes() (notes []string) {
	tie := slices.ContainsFunc(s.Step.Activations, func(a model.Activation) bool { return a.Tie })
	if tie && s.Settings.Rule.Smooth == nil { // a smooth output is the same in every book
		notes = append(notes, tieNote(s.Settings.AtZero))
	}
	if s.Settings.Rule.Loss == model.LeastSquares && s.Units == 1 {
		e := s.Step.Errors[0]
		squared := s.Error + "² = " + s.Number(e*e)
		sum := "Σ" + s.Error + "² = " + s.Number(s.Step.Tally.SSE)
		notes = append(notes, i18n.T("%s; the running sum in this epoch, %s", squared, sum))
	}
	return append(notes, s.notesAtEveryStep()...)
}

func tieNote(atZero model.AtZero) string {
	switch atZero {
	case model.Positive:
		return i18n.T("Books differ on a tie. Here it gives the positive class; Settings has the other ways.")
	case model.Negative:
		return i18n.T("Books differ on a tie. Here it gives the negative class; Settings has the other ways.")
	default:
		return i18n.T("Books differ on a tie. Here it gives 0, which is always wrong; Settings has the other ways.")
	}
}

func (s *Snapshot) notesAtEveryStep() (notes []string) {
	if s.Settings.Pocket {
		pocket := s.Step.Pocket
		weights := s.WeightsText(s.Learner, pocket.Weights)
		note := i18n.T("In the pocket since step %d, with %d wrong: %s", pocket.Step, pocket.Wrong, weights)
		if !s.PocketsEveryUpdate() {
			note += " " + i18n.T("(with so many points it looks once an epoch)")
		}
		notes = append(notes, note)
	}
	if s.FeatureMap.Hidden != nil {
		notes = append(notes, i18n.T("The rule needs a target to compare with, and only the output has one. "+
			"Nothing says what a hidden unit should have answered, so its weights stay fixed."))
	}
	return notes
}
