package lab

import (
	"reflect"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// Automatic names the settings that the program chooses to suit the data.
var Automatic = []string{RateSetting, OrderSetting, StandardizeSetting, EpochsSetting}

// AllAutomatic is the values that leave all of the Automatic settings to the program.
func AllAutomatic() Values {
	values := Values{}
	for _, name := range Automatic {
		values[name] = Auto
	}
	return values
}

// Automatic reports whether all of the Automatic settings are left to the program.
func (s Settings) Automatic() bool {
	return !slices.ContainsFunc(Automatic, func(name string) bool { return s.Text(name) != Auto })
}

// Chosen is what the program chose for a saved run. A lab file keeps it, so that
// the run takes the same steps whatever another version of the program would choose.
type Chosen struct {
	Rate               float64         `json:"rate"`
	Order              model.OrderKind `json:"order"`
	Standardize        bool            `json:"standardize"`
	Epochs             int             `json:"epochs"`
	StopOnRunningError bool            `json:"stop_on_running_error,omitempty"`
}

func chosenFor(l *model.Learner) *Chosen {
	s := l.Resolved()
	return &Chosen{
		Rate:               s.Rate.Value,
		Order:              s.Order.Kind,
		Standardize:        s.Standardize.Value,
		Epochs:             s.Epochs.Value,
		StopOnRunningError: s.StopOnRunningError,
	}
}

// maxChosenRate is the most that the program can choose: the default rate for the smallest factor that can be typed.
const maxChosenRate = 2e100

// check refuses what the program cannot have chosen. Nil is a file that records no choice.
func (c *Chosen) check() error {
	if c == nil {
		return nil
	}
	orders := []model.OrderKind{model.Cyclic, model.Mixed, model.Shuffle, model.Listed}
	rateFits := c.Rate > 0 && c.Rate <= maxChosenRate
	epochsFit := c.Epochs >= 1 && c.Epochs <= maxEpochs
	if !rateFits || !epochsFit || !slices.Contains(orders, c.Order) {
		return i18n.Errorf("its chosen rate, order or epochs are impossible")
	}
	return nil
}

// fill gives its values to the settings that are left to the program.
func (c *Chosen) fill(s model.Settings) model.Settings {
	s.Rate = model.Given(s.Rate.Or(c.Rate))
	s.Standardize = model.Given(s.Standardize.Or(c.Standardize))
	if !s.Order.Given() && c.Order != model.Listed {
		s.Order.Kind = c.Order
	}
	if !s.NoEarlyStop { // a chosen limit may be huge, as it counts on the run to end by itself
		s.Epochs = model.Given(s.Epochs.Or(c.Epochs))
	}
	s.StopOnRunningError = c.StopOnRunningError
	return s
}

// stillHolds reports whether the choice stands after the values have changed the old settings. It does
// if they ask for no new choice, and alter only the seed, what is shown or when the run ends.
func (c *Chosen) stillHolds(old, changed model.Settings, values Values) bool {
	for _, name := range Automatic {
		if values.Has(name) && meansAuto(values[name]) {
			return false
		}
	}
	old = c.fill(old)
	changed = c.fill(changed)
	changed.Seed = old.Seed
	changed.Epochs = old.Epochs
	changed.Tolerance = old.Tolerance
	changed.NoEarlyStop = old.NoEarlyStop
	changed.Pocket = old.Pocket
	return reflect.DeepEqual(old, changed)
}
