package lab

import (
	"perceptron-lab/model"
	"perceptron-lab/model/auto"
)

// Cursor is a document and a step in its run.
type Cursor struct {
	*Document
	Step       int
	Extensions int // how often the run was told to keep going
}

// Runs prepares every trial's run.
func (c Cursor) Runs() ([]*model.Run, error) {
	var runs []*model.Run
	for trial := range c.Trials {
		learner, err := c.Learner(trial)
		if err != nil {
			return nil, err
		}
		run := model.NewRun(learner)
		run.KeepGoing(c.Extensions)
		runs = append(runs, run)
	}
	return runs, nil
}

// Learner prepares a trial for training.
func (d *Document) Learner(trial int) (*model.Learner, error) {
	t := d.Trials[trial]
	switch {
	case t.Chosen != nil:
		return model.NewLearner(d.Data, t.Chosen.fill(t.Settings.Settings), t.WarmStart)
	case d.Source.Format1Defaults:
		return t.version1Learner(d.Data)
	}
	return auto.Learner(d.Data, t.Settings.Settings, t.WarmStart)
}

// LearnerInOwnUnits is for facts about the data, and not for training: it standardises only if the settings ask.
func (d *Document) LearnerInOwnUnits(trial int) (*model.Learner, error) {
	t := d.Trials[trial]
	settings := t.Settings.Settings
	if t.Chosen != nil && !t.Chosen.Standardize {
		settings = t.Chosen.fill(settings)
	}
	return model.NewLearner(d.Data, settings, t.WarmStart)
}

// version1Learner fills in the automatic settings as version 1 lab files and format 1 lessons mean them.
func (t Trial) version1Learner(data *model.Data) (*model.Learner, error) {
	settings := t.Settings.Settings
	settings.StopOnRunningError = true
	return model.NewLearner(data, settings, t.WarmStart)
}
