package lab

import (
	"reflect"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

// trial checks a learner that was read from a file of some version.
func (l fileLearner) trial(data *model.Data, version int) (Trial, error) {
	settings, err := Defaults().With(l.Settings)
	if err != nil {
		return Trial{}, err
	}
	if err := settings.Check(data); err != nil {
		return Trial{}, err
	}
	if err := l.Chosen.check(); err != nil {
		return Trial{}, err
	}
	l = l.withoutStale(data, settings.Settings)
	warmStart, err := l.warmStart(data, settings.Settings)
	if err != nil {
		return Trial{}, err
	}
	trial := Trial{Settings: settings, WarmStart: warmStart, Chosen: l.Chosen}
	if version == 1 {
		return trial.fromVersion1(data)
	}
	return trial, nil
}

// warmStart is the file's start. It is nil if there is none, or if the settings give the same one.
func (l fileLearner) warmStart(data *model.Data, s model.Settings) (*model.InitialState, error) {
	if l.Start == nil {
		return nil, nil
	}
	if l.Chosen != nil {
		s = l.Chosen.fill(s)
	}
	saved := l.Start.initialState()
	if s.Add == 0 && s.Hidden == 0 && !s.Standardize.Given {
		s.Standardize = model.Given(saved.FeatureMap.Mean != nil) // the program may have chosen either
	}
	fromSettings := s.InitialState(data)
	switch {
	case !saved.Fits(fromSettings):
		return nil, i18n.Errorf("its start weights do not fit its settings")
	case reflect.DeepEqual(saved, fromSettings):
		return nil, nil
	}
	return &saved, nil
}

// initialState has nil, as the model expects, where the file has an empty list.
func (f *fileStart) initialState() model.InitialState {
	state := model.InitialState{Weights: f.Weights}
	if len(f.Hidden) > 0 {
		state.FeatureMap.Hidden = f.Hidden
	}
	if len(f.Mean) > 0 || len(f.Deviation) > 0 {
		state.FeatureMap.Mean = f.Mean
		state.FeatureMap.Deviation = f.Deviation
	}
	return state
}

// fromVersion1 records what version 1 chose for the automatic settings, which its files do not say.
func (t Trial) fromVersion1(data *model.Data) (Trial, error) {
	learner, err := t.version1Learner(data)
	if err != nil {
		return Trial{}, err
	}
	t.Chosen = chosenFor(learner)
	if t.Settings.Order.Kind == model.Cyclic {
		t.Settings.Order = model.Order{} // version 1 wrote it whether or not anyone had asked for it
	}
	return t, nil
}
