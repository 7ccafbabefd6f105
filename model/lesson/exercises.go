package lesson

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// MostExercises is the most on one worksheet.
const MostExercises = 500

// exerciseEpochs is the most that one takes.
const exerciseEpochs = 3

// Exercises are so many different ones that are pleasant to work by hand. The
// settings' seed decides them; a rate or start weights that are set hold for all.
func Exercises(ctx context.Context, s lab.Settings, count int) (all []*lab.Document, err error) {
	if s.Hidden > 0 || s.Standardize.Value || (s.Order.Given() && s.Order.Kind != model.Cyclic) {
		return nil, i18n.Errorf("an exercise by hand has no hidden layer and no standardising, and takes its rows in turn")
	}
	random, seen := rand.New(rand.NewPCG(s.Seed, 0)), map[string]bool{}
	for failures := 0; len(all) < count; failures++ {
		doc := draw(random, s)
		l, err := doc.Learner(0)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if key := fmt.Sprint(doc.Data); !seen[key] && pleasant(l) {
			if !s.Decimals.Given {
				doc.Trials[0].Settings.Decimals = explain.Decimals(model.Given(decimalsFor(l)))
			}
			doc.Source.Title = i18n.T("Exercise %d", len(all)+1)
			all, seen[key], failures = append(all, doc), true, 0
		} else if failures > 20_000 {
			return nil, i18n.Errorf("with these settings no short exercise could be found: try another rate or other start weights")
		}
	}
	return all, nil
}

func draw(random *rand.Rand, s lab.Settings) *lab.Document {
	rate := []float64{1, 0.5}[random.IntN(2)]
	if own := s.Rule.Defaults.ExerciseRate; own != nil {
		rate = own(&s.Settings)
	}
	reach, parts := 3, 2.0
	if s.Rule.Feedback == model.FromNet { // its numbers grow digits with every step, so they begin smaller
		reach, parts = 2, 10
	}
	epochs := min(exerciseEpochs, cmp.Or(s.Rule.Defaults.Epochs, exerciseEpochs))
	if s.Rule.Loss != model.NoLoss { // it never finishes by hand
		epochs = 2
	}
	data, side := dataset.Blank(), 2*reach
	for i, cell := range random.Perm(side * side)[:3+random.IntN(2)] {
		data = dataset.Add(data, []float64{float64(cell%side - reach + 1), float64(cell/side - reach + 1)}, (i+1)%2)
	}
	if start := s.Starting(); !start.Zero && start.Typed == nil {
		start.Typed = model.NewWeights(s.Shape(data))
		for _, unit := range start.Typed {
			for i := range unit {
				unit[i] = float64(random.IntN(5)-2) / parts
			}
		}
		s.Start = model.Given(start)
	}
	s.Settings.Rate, s.Epochs, s.Standardize = model.Given(s.Settings.Rate.Or(rate)), model.Given(epochs), model.Given(false)
	s.NoEarlyStop, s.Pocket = s.Rule.Loss != model.NoLoss, false
	doc := lab.New(new(lab.Source), data)
	doc.Trials[0].Settings = s
	return doc
}

// pleasant is true of a run that ends with every point right, after a few updates that keep the numbers small.
func pleasant(l *model.Learner) bool {
	run := model.NewRun(l)
	v := run.Finish()
	small := !slices.ContainsFunc(v.Weights[0], func(w float64) bool { return w < -12 || w > 12 })
	switch {
	case l.Settings.Rule.Loss != model.NoLoss:
		return v.Wrong == 0 && small && run.Seek(v.Steps).Tally.SSE < float64(l.Data.Rows())
	case l.Settings.Rule.Feedback == model.NoFeedback:
		return v.Wrong == 0
	}
	return v.Status == model.Converged && small && v.Updates >= 2 && v.Updates <= 5
}

// decimalsFor is three, or as many more as the checker asks for to show each weight's changes.
func decimalsFor(l *model.Learner) int {
	run := model.NewRun(l)
	changes := make([]changeSizes, l.Units*l.Width)
	for number := range run.Finish().Steps {
		step := run.Seek(number + 1)
		for unit, weights := range step.After {
			for i, after := range weights {
				changes[unit*l.Width+i].note(step.Number, math.Abs(after-step.Before[unit][i]))
			}
		}
	}
	decimals := 3
	for _, sizes := range changes {
		decimals = max(decimals, sizes.decimals())
	}
	return decimals
}
