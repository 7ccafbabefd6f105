package sidebar

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/workspace"
)

type remedyEditor interface {
	SetAll(values lab.Values) error
	NewStart()
	NewHiddenLayer() error
}

// remedies makes the offers that follow a verdict.
type remedies struct {
	editor    remedyEditor
	view      tabView
	keepGoing func()
}

// afterVerdict is what to try if the learner on show has finished. A lesson says that itself.
func (r remedies) afterVerdict(state *workspace.State) (offers []offer) {
	snapshot := state.Snapshot()
	verdict := snapshot.Verdict
	if verdict == nil || state.Lesson != nil {
		return nil
	}
	if advice := state.Frame.Advice[state.Trial]; advice.HasRemedy() {
		offers = append(offers, r.change(advice.Offer(snapshot.Notation), advice.Change))
	}
	if verdict.Status == model.Diverged {
		return offers
	}
	if verdict.Wrong > 0 && snapshot.Data.Outputs() == 1 && state.HasTabs() && !state.OnTab(views.Why) {
		offers = append(offers, safeOffer(i18n.T("Why?"), func() { r.view.OpenTab(views.Why) }))
	}
	if verdict.CanGoOn() {
		offers = append(offers, safeOffer(i18n.T("Keep going"), r.keepGoing))
	}
	return append(offers, r.otherTries(state)...)
}

// otherTries are another network, or another start.
func (r remedies) otherTries(state *workspace.State) []offer {
	snapshot := state.Snapshot()
	status := snapshot.Verdict.Status
	_, isLine := snapshot.Line(snapshot.Step.After)
	switch {
	case hiddenLayerIsHopeless(state):
		return []offer{r.anotherLayer()}
	case state.Frame.Facts[state.Trial].Inseparable() && isLine && status == model.Cycling:
		return []offer{
			r.change(i18n.T("Add x₁·x₂"), lab.Values{lab.AddSetting: "x1*x2"}),
			r.change(i18n.T("Hidden layer"), lab.Values{lab.HiddenSetting: "16"}),
			r.change(explain.RuleName(model.Madaline), lab.Values{lab.RuleSetting: model.Madaline.Name}),
		}
	case snapshot.Readout() == model.ByVote || (status == model.Converged && !snapshot.Settings.Start.Given):
		return []offer{safeOffer(i18n.T("New start"), r.editor.NewStart)}
	}
	return nil
}

func hiddenLayerIsHopeless(state *workspace.State) bool {
	return state.Snapshot().FeatureMap.Hidden != nil && state.Frame.Facts[state.Trial].Inseparable()
}

// change is an offer to change settings of the learner on show.
func (r remedies) change(name string, values lab.Values) offer {
	return offer{name: name, accept: func() error { return r.editor.SetAll(values) }}
}

func (r remedies) anotherLayer() offer {
	return offer{name: i18n.T("Draw another layer"), accept: r.editor.NewHiddenLayer}
}
