package lab

import (
	"reflect"
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/auto"
)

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
	return &Chosen{s.Rate.Value, s.Order.Kind, s.Standardize.Value, s.Epochs.Value, s.StopOnRunningError}
}

// fill gives its values to the settings that are left to the program.
func (c *Chosen) fill(s model.Settings) model.Settings {
	s.Rate = model.Given(s.Rate.Or(c.Rate))
	s.Standardize = model.Given(s.Standardize.Or(c.Standardize))
	if !s.Order.Given() && c.Order != model.Listed {
		s.Order.Kind = c.Order
	}
	if !s.NoEarlyStop { // a limit that was chosen counts on the run to end by itself
		s.Epochs = model.Given(s.Epochs.Or(c.Epochs))
	}
	s.StopOnRunningError = c.StopOnRunningError
	return s
}

// stillHolds reports whether the choice still stands after a change: one that
// asks for no new choice, and alters only the seed, what is shown or when the run ends.
func (c *Chosen) stillHolds(old, changed model.Settings, values Values) bool {
	for _, name := range Automatic {
		if text, given := values[name]; given && (text == Auto || text == "") {
			return false
		}
	}
	old, changed = c.fill(old), c.fill(changed)
	changed.Seed = old.Seed
	changed.Epochs = old.Epochs
	changed.Tolerance = old.Tolerance
	changed.NoEarlyStop = old.NoEarlyStop
	changed.Pocket = old.Pocket
	return reflect.DeepEqual(old, changed)
}

// Automatic names the settings that the program chooses to suit the data.
var Automatic = []string{"rate", "order", "standardize", "epochs"}

// AllAutomatic is the values that leave all of those to the program.
func AllAutomatic() Values {
	values := Values{}
	for _, name := range Automatic {
		values[name] = Auto
	}
	return values
}

// Automatic reports whether all of those are left to the program.
func (s Settings) Automatic() bool {
	return !slices.ContainsFunc(Automatic, func(name string) bool { return FieldNamed(name).Get(s) != Auto })
}

// Learner prepares a trial for training.
func (d *Document) Learner(trial int) (*model.Learner, error) {
	t := d.Trials[trial]
	switch {
	case t.Chosen != nil:
		return model.NewLearner(d.Data, t.Chosen.fill(t.Settings.Settings), t.WarmStart)
	case d.Source.FirstDefaults:
		return t.withFirstDefaults(d.Data)
	}
	return auto.Learner(d.Data, t.Settings.Settings, t.WarmStart)
}

// LearnerInOwnUnits is for facts about the data, and not for training: it standardises only if the settings ask.
func (d *Document) LearnerInOwnUnits(trial int) (*model.Learner, error) {
	t := d.Trials[trial]
	s := t.Settings.Settings
	if t.Chosen != nil && !t.Chosen.Standardize {
		s = t.Chosen.fill(s)
	}
	return model.NewLearner(d.Data, s, t.WarmStart)
}

// withFirstDefaults reads open settings as version 1 lab files and format 1 lessons mean them.
func (t Trial) withFirstDefaults(data *model.Data) (*model.Learner, error) {
	s := t.Settings.Settings
	s.StopOnRunningError = true
	return model.NewLearner(data, s, t.WarmStart)
}
