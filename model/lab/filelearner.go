package lab

import (
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// fileLearner is a trial as a lab file holds it.
type fileLearner struct {
	Settings Values     `json:"settings"`
	Chosen   *Chosen    `json:"chosen"`
	Start    *fileStart `json:"start"`
	Checks   *checks    `json:"checks"`
}

// checks are checksums of the settings that the start and the choice were made for.
// They tell when someone has edited those in the file, and the edit must then win.
type checks struct {
	Start  uint32 `json:"start"`
	Chosen uint32 `json:"chosen"`
}

// These lists are part of the format: with other names in them, no saved file would match its checks.
var (
	startSettings  = []string{"rule", "weights", "seed", "standardize", "add", "hidden", "hidden-weights", "units"}
	chosenSettings = []string{
		"rule", "book", "rate", "mode", "order", "weights", "standardize", "targets", "bias-rate", "factor", "normalized",
		"add", "hidden", "hidden-weights", "units",
	}
)

func checksOf(settings Values) *checks {
	sum := func(names []string) uint32 {
		hash := crc32.NewIEEE()
		for _, name := range names {
			fmt.Fprintln(hash, settings[name])
		}
		return hash.Sum32()
	}
	return &checks{sum(startSettings), sum(chosenSettings)}
}

// withoutStale drops the start and the choice if they were made for other settings.
func (l fileLearner) withoutStale(data *model.Data, s Settings) fileLearner {
	if l.Checks == nil {
		if l.Start != nil && l.Start.isLeftOver(data, s.Settings) {
			l.Start = nil
		}
		return l
	}
	now := checksOf(l.Settings)
	if now.Start != l.Checks.Start {
		l.Start = nil
	}
	if now.Chosen != l.Checks.Chosen {
		l.Chosen = nil
	}
	return l
}

type fileStart struct {
	Weights   model.Weights `json:"weights"`
	Mean      []float64     `json:"mean,omitempty"`
	Deviation []float64     `json:"deviation,omitempty"`
	Hidden    model.Weights `json:"hidden,omitempty"`
}

func (d *Document) fileLearner(trial int) (fileLearner, error) {
	l, err := d.Learner(trial)
	if err != nil {
		return fileLearner{}, err
	}
	values := Values{}
	for _, field := range Fields {
		values[field.Name] = field.Get(d.Trials[trial].Settings)
	}
	start := &fileStart{l.Weights, l.FeatureMap.Mean, l.FeatureMap.Deviation, l.FeatureMap.Hidden}
	return fileLearner{values, chosenFor(l), start, checksOf(values)}, nil
}

func (l fileLearner) trial(data *model.Data, version int) (t Trial, err error) {
	t.Settings, err = Defaults().With(l.Settings)
	if err != nil {
		return t, err
	}
	if err := t.Settings.Check(data); err != nil {
		return t, err
	}
	if err := l.Chosen.check(); err != nil {
		return t, err
	}
	l = l.withoutStale(data, t.Settings)
	inForce := t.Settings.Settings
	if l.Chosen != nil {
		inForce = l.Chosen.fill(inForce)
	}
	if l.Start != nil {
		t.WarmStart, err = l.Start.carried(data, inForce)
		if err != nil {
			return t, err
		}
	}
	if version == 1 {
		return t.migrated(data)
	}
	t.Chosen = l.Chosen
	return t, nil
}

// migrated pins what a version 1 file left to the program.
func (t Trial) migrated(data *model.Data) (Trial, error) {
	l, err := t.withFirstDefaults(data)
	if err != nil {
		return t, err
	}
	t.Chosen = chosenFor(l)
	if t.Settings.Order.Kind == model.Cyclic {
		t.Settings.Order = model.Order{} // it was written whether or not anyone had asked for it
	}
	return t, nil
}

func (c *Chosen) check() error {
	if c == nil {
		return nil
	}
	orders := []model.OrderKind{model.Cyclic, model.Mixed, model.Shuffle, model.Listed}
	if c.Rate <= 0 || c.Rate > mostChosenRate || c.Epochs < 1 || c.Epochs > maxEpochs || !slices.Contains(orders, c.Order) {
		return i18n.Errorf("its chosen rate, order or epochs are impossible")
	}
	return nil
}

// mostChosenRate is the plain rate for the smallest factor that can be typed.
const mostChosenRate = 2e100

// carried is the start, even if the settings would now choose another. It is nil if they choose this one.
func (f *fileStart) carried(data *model.Data, s model.Settings) (*model.InitialState, error) {
	saved := model.InitialState{Weights: f.Weights}
	if len(f.Hidden) > 0 {
		saved.FeatureMap.Hidden = f.Hidden
	}
	if len(f.Mean)+len(f.Deviation) > 0 {
		saved.FeatureMap.Mean, saved.FeatureMap.Deviation = f.Mean, f.Deviation
	}
	if s.Add == 0 && s.Hidden == 0 && !s.Standardize.Given {
		s.Standardize = model.Given(saved.FeatureMap.Mean != nil) // the program may have chosen either
	}
	own := s.InitialState(data)
	switch {
	case !saved.Fits(own):
		return nil, i18n.Errorf("its start weights do not fit its settings")
	case reflect.DeepEqual(saved, own):
		return nil, nil
	}
	return &saved, nil
}

// isLeftOver finds the usual edit in a version 1 file, which has no checks:
// the start is what the default seed gives, although the settings now say otherwise.
func (f *fileStart) isLeftOver(data *model.Data, s model.Settings) bool {
	usual := s
	usual.Seed = model.Defaults().Seed
	usual.Start = model.Given(model.Start{})
	return f.Weights.Equal(usual.StartWeights(data)) && !f.Weights.Equal(s.StartWeights(data))
}
