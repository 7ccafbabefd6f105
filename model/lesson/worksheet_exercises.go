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

// Exercises are so many different ones that are easy to work by hand. The
// settings' seed decides them; a rate or start weights that are set hold for all.
func Exercises(ctx context.Context, s lab.Settings, count int) ([]*lab.Document, error) {
	if s.Hidden > 0 || s.Standardize.Value || (s.Order.Given() && s.Order.Kind != model.Cyclic) {
		return nil, i18n.Errorf("an exercise by hand has no hidden layer and no standardising, " +
			"and takes its rows in turn")
	}
	maker := exerciseMaker{settings: s, random: rand.New(rand.NewPCG(s.Seed, 0)), used: map[string]bool{}}
	var exercises []*lab.Document
	for i := range count {
		doc, err := maker.next(ctx)
		if err != nil {
			return nil, err
		}
		doc.Source.Title = i18n.T("Exercise %d", i+1)
		exercises = append(exercises, doc)
	}
	return exercises, nil
}

// exerciseMaker draws exercises at random, and keeps those that turn out easy.
type exerciseMaker struct {
	settings lab.Settings
	random   *rand.Rand
	used     map[string]bool // the points of those that it has kept
}

func (m exerciseMaker) next(ctx context.Context) (*lab.Document, error) {
	const mostTries = 20_000
	for range mostTries {
		doc := m.draw()
		learner, err := doc.Learner(0)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		points := fmt.Sprint(doc.Data)
		if m.used[points] || !easyByHand(learner) {
			continue
		}
		m.used[points] = true
		if !m.settings.Decimals.Given {
			doc.Trials[0].Settings.Decimals = explain.Decimals(model.Given(decimalsFor(learner)))
		}
		return doc, nil
	}
	return nil, i18n.Errorf("with these settings no short exercise could be found: " +
		"try another rate or other start weights")
}

// draw makes one exercise. The order of its calls to random decides what a seed gives, and so must stay.
func (m exerciseMaker) draw() *lab.Document {
	s := m.settings
	size := numberSizeFor(s.Rule)
	rate := m.drawRate()
	data := m.drawPoints(size.maxCoordinate)
	if start := s.Starting(); !start.Zero && start.Typed == nil {
		s.Start = model.Given(model.Start{Typed: m.drawWeights(data, size.weightDenominator)})
	}
	s.Settings.Rate = model.Given(s.Settings.Rate.Or(rate))
	s.Epochs = model.Given(exerciseEpochs(s.Rule))
	s.NoEarlyStop = endless(s.Rule)
	s.Standardize = model.Given(false)
	s.Pocket = false
	doc := lab.New(new(lab.Source), data)
	doc.Trials[0].Settings = s
	return doc
}

// numberSize says how large the numbers are that an exercise begins with.
type numberSize struct {
	maxCoordinate     int
	weightDenominator float64 // the start weights are −2 to 2 over this
}

func numberSizeFor(rule *model.Rule) numberSize {
	if rule.Feedback == model.FromNet { // its numbers gain digits with every step, so they begin smaller
		return numberSize{maxCoordinate: 2, weightDenominator: 10}
	}
	return numberSize{maxCoordinate: 3, weightDenominator: 2}
}

// endless reports whether a rule goes on making its error smaller for longer than anyone would work by hand.
func endless(rule *model.Rule) bool { return rule.Loss != model.NoLoss || rule.Smooth != nil }

// worksEveryEpoch reports whether an exercise asks for so many epochs, and not for a stop once every point is right.
func worksEveryEpoch(rule *model.Rule) bool {
	return endless(rule) || rule.Feedback == model.NoFeedback
}

// exerciseEpochs is the most that an exercise takes.
func exerciseEpochs(rule *model.Rule) int {
	const most = 3
	if endless(rule) {
		return 2 // every step is an update, so there is more to write
	}
	return min(cmp.Or(rule.Defaults.Epochs, most), most)
}

func (m exerciseMaker) drawRate() float64 {
	rates := []float64{1, 0.5}
	rate := rates[m.random.IntN(len(rates))]
	if rulesOwn := m.settings.Rule.Defaults.ExerciseRate; rulesOwn != nil {
		return rulesOwn(&m.settings.Settings)
	}
	return rate
}

// drawPoints picks three or four different points of a square grid. The classes take turns, the positive one first.
func (m exerciseMaker) drawPoints(maxCoordinate int) *model.Data {
	side := 2 * maxCoordinate
	minCoordinate := 1 - maxCoordinate
	cells := m.random.Perm(side * side)
	count := 3 + m.random.IntN(2)
	data := dataset.Blank()
	for i, cell := range cells[:count] {
		x, y := minCoordinate+cell%side, minCoordinate+cell/side
		class := (i + 1) % 2
		data = dataset.Add(data, []float64{float64(x), float64(y)}, class)
	}
	return data
}

func (m exerciseMaker) drawWeights(data *model.Data, denominator float64) model.Weights {
	w := model.NewWeights(m.settings.Shape(data))
	for _, unit := range w {
		for i := range unit {
			unit[i] = float64(m.random.IntN(5)-2) / denominator
		}
	}
	return w
}

// easyByHand is true of a run that ends with every point right, after a few updates that keep the numbers small.
func easyByHand(l *model.Learner) bool {
	const maxWeight = 12
	run := model.NewRun(l)
	v := run.Finish()
	small := !slices.ContainsFunc(v.Weights[0], func(w float64) bool { return math.Abs(w) > maxWeight })
	switch rule := l.Settings.Rule; {
	case endless(rule):
		lastEpoch := run.Seek(v.Steps).Tally
		return v.Wrong == 0 && small && lastEpoch.SSE < float64(l.Data.Rows())
	case worksEveryEpoch(rule):
		return v.Wrong == 0
	}
	return v.Status == model.Converged && small && v.Updates >= 2 && v.Updates <= 5
}

// decimalsFor is three, or as many more as the checker asks for to show each weight's changes.
func decimalsFor(l *model.Learner) int {
	run := model.NewRun(l)
	steps := make([]model.Step, run.Finish().Steps)
	for i := range steps {
		steps[i] = run.Seek(i + 1)
	}
	decimals := 3
	for unit := range l.Units {
		for i := range l.Width {
			var changes weightChanges
			for _, step := range steps {
				changes.add(step.Number, changeSize(step, unit, i))
			}
			decimals = max(decimals, changes.decimalsNeeded())
		}
	}
	return decimals
}
