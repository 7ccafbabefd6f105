package model

import (
	"math"
	"sync"

	"perceptron-lab/model/leastsquares"
)

// Learner is data and settings made ready for training. It never changes, so
// goroutines may share it.
type Learner struct {
	Data     *Data
	Settings Settings
	InitialState
	WarmStart      bool    // the origin is not the settings' own
	Rate, BiasRate float64 // those in force, defaults filled in
	Units, Width   int     // units that learn, and weights in each

	schedule
	formula       formula
	x             []float64 // each row's inputs, x₀ first
	gains         []float64 // each weight's factor · rate
	netStepScale  []float64 // each row's Σ rateᵢ·xᵢ²
	maxWeightStep []float64 // each weight's largest change for e = 1
	goals         [][]goal  // by unit, then class
	maxAbsInput   []float64 // each input's largest size
	surface       func() *leastsquares.Surface

	cut       float64 // the settings'
	mostReach float64 // at least any row's
}

// goal is what a unit should say for a class.
type goal struct {
	d       float64
	side    float64    // +1 or −1
	outputs [2]float64 // on that side, and on the other
}

// NewLearner prepares a run. It begins at carried, if that is not nil, in place
// of the settings' start weights.
func NewLearner(data *Data, s Settings, warmStart *InitialState) (*Learner, error) {
	if err := s.Check(data); err != nil {
		return nil, err
	}
	if !s.Order.Given() {
		s.Order.Kind = Cyclic
	}
	l := &Learner{Data: data, Settings: s, schedule: newSchedule(s.Order, data), formula: s.formula(), cut: s.Threshold()}
	l.Units, l.Width = s.Shape(data)
	if warmStart != nil {
		l.InitialState, l.WarmStart = warmStart.inUnitsOf(s, data), true
	} else {
		l.InitialState = s.InitialState(data)
	}
	l.x = make([]float64, 0, data.Rows()*l.Width)
	for row := range data.Rows() {
		l.x = l.appendInputs(l.x, data.Row(row))
	}
	if s.Rate.Given {
		l.setRate(s.Rate.Value)
	} else {
		l.setRate(l.DefaultRate())
	}
	l.prepareGoals()
	l.surface = sync.OnceValue(l.fitSurface)
	return l, nil
}

// WithRate is the same learner at another rate.
func (l *Learner) WithRate(rate float64) *Learner {
	other := *l
	other.setRate(rate)
	return &other
}

// WithEpochs is the same learner with another epoch limit.
func (l *Learner) WithEpochs(limit int) *Learner {
	other := *l
	other.Settings.Epochs = Given(limit)
	return &other
}

// ForTrial is the same learner for a run that only asks whether it gets there in so many epochs.
func (l *Learner) ForTrial(epochs int) *Learner {
	trial := l.WithEpochs(epochs)
	trial.Settings.NoEarlyStop = false
	trial.Settings.Pocket = false
	return trial
}

func (l *Learner) setRate(rate float64) {
	l.Rate = rate
	l.BiasRate = l.Settings.BiasRate.Or(rate)
	l.measure()
}

// measure finds the sizes against which rounding is judged.
func (l *Learner) measure() {
	l.netStepScale = make([]float64, l.Data.Rows())
	l.gains, l.maxWeightStep, l.maxAbsInput = make([]float64, l.Width), make([]float64, l.Width), make([]float64, l.Width)
	for i := range l.gains {
		l.gains[i] = l.Settings.Factor * l.RateOf(i)
	}
	for row := range l.netStepScale {
		divisor := l.Divisor(row)
		for i, x := range l.Inputs(row) {
			change := l.gains[i] * x / divisor
			l.netStepScale[row] += float64(change * x)
			l.maxWeightStep[i], l.maxAbsInput[i] = max(l.maxWeightStep[i], math.Abs(change)), max(l.maxAbsInput[i], math.Abs(x))
		}
	}
	l.mostReach, _ = dot(l.maxWeightStep, l.maxAbsInput)
}

func (l *Learner) prepareGoals() {
	l.goals = make([][]goal, l.Units)
	for unit := range l.goals {
		for class := range l.Data.Classes {
			fires := l.Data.Fires(class, unit)
			d, other := l.Settings.Targets.Value(fires), l.Settings.Targets.Value(!fires)
			l.goals[unit] = append(l.goals[unit], goal{d, Bipolar.Value(fires), [2]float64{d, other}})
		}
	}
}

// Inputs is what the learning layer sees of a row, x₀ = 1 first.
func (l *Learner) Inputs(row int) []float64 { return l.x[row*l.Width:][:l.Width:l.Width] }

// Target is the d of a unit for a row.
func (l *Learner) Target(unit, row int) float64 { return l.goals[unit][l.Data.Class[row]].d }

// RateOf is the rate of weight i.
func (l *Learner) RateOf(i int) float64 {
	if i == 0 {
		return l.BiasRate
	}
	return l.Rate
}

// Divisor is what a row's step is divided by: ‖x‖² in normalised LMS, else 1.
func (l *Learner) Divisor(row int) float64 {
	if l.Settings.Normalized {
		return l.norm(row)
	}
	return 1
}

func (l *Learner) norm(row int) float64 {
	squared, _ := dot(l.Inputs(row), l.Inputs(row))
	return squared
}

// tidy is a copy of w without rounding residue, and without −0.
func (l *Learner) tidy(w Weights) Weights {
	wear := l.wear(w)
	w = w.Clone()
	for _, unit := range w {
		for i := range unit {
			unit[i] = denoise(unit[i], wear*l.maxWeightStep[i])
		}
	}
	return w
}

// Resolved is the settings with all that was left to the program filled in.
func (l *Learner) Resolved() Settings {
	s := l.Settings
	s.Rate, s.BiasRate, s.Standardize = Given(l.Rate), Given(l.BiasRate), Given(s.Standardizes())
	s.Start, s.Epochs = Given(s.Starting()), Given(s.EpochLimit())
	return s
}
