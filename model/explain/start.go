package explain

import (
	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// beforeStarting is the working of step 0: the rule, the start weights and what was chosen.
func (s *Snapshot) beforeStarting() Working {
	w := Working{
		Headline: i18n.T("Ready to start"),
		Given:    i18n.T("Step presents the first point, and applies this rule:"),
		Lines:    s.Formulas(s.Learner),
	}
	nw := s.numberWriter()
	for unit, weights := range s.Step.After {
		values := tuple(s.Shown(weights), nw.number)
		w.Lines = append(w.Lines, nw.line(i18n.T("Weights"), s.WeightNames(s.Learner, unit), "", values))
	}
	if s.WarmStart {
		note := i18n.T("These weights were kept when the points changed. Reset returns to the start weights.")
		w.Notes = append(w.Notes, note)
	}
	if note := s.choicesNote(); note != "" {
		w.Notes = append(w.Notes, note)
	}
	w.Notes = append(w.Notes, s.notesAtEveryStep()...)
	return w
}

// choicesNote says what the program may have chosen for these points.
// A few points, taken in turn and in their own units, need no word.
func (s *Snapshot) choicesNote() string {
	var rate, units string
	if s.Settings.Rule.Loss == model.LeastSquares && !s.Settings.Rate.Given && s.Data.Rows() > 0 {
		rate = i18n.T("The rate was chosen for these points.")
	}
	if s.FeatureMap.Mean != nil {
		units = i18n.T("The weights are for standardised inputs. The plane stays in the data's own units.")
	}
	order := s.orderNote()
	if order == "" && units == "" {
		return rate
	}
	return Sentences(rate, order, units, i18n.T("Settings can change that."))
}

func (s *Snapshot) orderNote() string {
	kind := s.Settings.Order.Kind
	manyInTurn := kind == model.Cyclic && s.Settings.Mode == model.Online && s.Data.Rows() > model.FewRows
	switch {
	case kind == model.Mixed:
		return i18n.T("The order is mixed: the classes take turns.")
	case manyInTurn && s.FeatureMap.Mean == nil:
		return i18n.T("The rows come in turn and are not standardised, as in an exercise by hand.")
	case manyInTurn:
		return i18n.T("The rows come in turn, as in an exercise by hand.")
	default:
		return ""
	}
}
