package model

import (
	"sync"

	"perceptron-lab/model/leastsquares"
)

// Learner is data and settings made ready for training. It never changes, so
// goroutines may share it.
type Learner struct {
	Data     *Data
	Settings Settings
	InitialState
	WarmStart      bool    // it begins with weights from an earlier run, not with the settings' own
	Rate, BiasRate float64 // those in force, defaults filled in
	Units, Width   int     // units that learn, and weights in each

	samples
	schedule
	stepScales
	network     network
	rates       []float64 // for each weight, its rate times the settings' factor
	fastTargets [][]fastTarget
	surface     func() *leastsquares.Surface
}

// NewLearner prepares a run. It begins at warmStart, if that is not nil, in place
// of the settings' start weights.
func NewLearner(data *Data, s Settings, warmStart *InitialState) (*Learner, error) {
	if err := s.Check(data); err != nil {
		return nil, err
	}
	if !s.Order.Given() {
		s.Order.Kind = Cyclic
	}
	l := &Learner{Data: data, Settings: s, schedule: newSchedule(s.Order, data), network: singleLayer{}}
	l.Units, l.Width = s.Shape(data)
	if warmStart != nil {
		l.InitialState = warmStart.inUnitsOf(s, data)
		l.WarmStart = true
	} else {
		l.InitialState = s.InitialState(data)
	}
	l.samples = l.samplesOf(data)
	if s.Rate.Given {
		l.setRate(s.Rate.Value)
	} else {
		l.setRate(l.DefaultRate())
	}
	l.fastTargets = l.newFastTargets()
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
	l.rates = make([]float64, l.Width)
	for i := range l.rates {
		l.rates[i] = l.Settings.Factor * rate
	}
	l.rates[0] = l.Settings.Factor * l.BiasRate
	l.stepScales = l.measureSteps()
}

// Divisor is what a row's step is divided by: ‖x‖² in normalised LMS, else 1.
func (l *Learner) Divisor(row int) float64 {
	if l.Settings.Normalized {
		return squaredLength(l.Inputs(row))
	}
	return 1
}

func squaredLength(x []float64) float64 {
	squared, _ := dot(x, x)
	return squared
}

// canLearnFrom is false for a point at the origin when the bias is frozen: no error moves any weight then.
func (l *Learner) canLearnFrom(row int) bool { return l.BiasRate != 0 || l.netStepScale[row] != 0 }

// Resolved is the settings with all that was left to the program filled in.
func (l *Learner) Resolved() Settings {
	s := l.Settings
	s.Rate = Given(l.Rate)
	s.BiasRate = Given(l.BiasRate)
	s.Standardize = Given(s.Standardizes())
	s.Start = Given(s.Starting())
	s.Epochs = Given(s.EpochLimit())
	return s
}
