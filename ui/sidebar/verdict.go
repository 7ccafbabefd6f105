package sidebar

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
	"perceptron-lab/ui/workspace"
)

// verdictCard says how each finished learner ended, and for the one on show why. It is empty if none has finished.
func verdictCard(state *workspace.State) (card plotting.Card) {
	frame := state.Frame
	for trial, snapshot := range frame.Snapshots {
		if snapshot.Verdict == nil {
			continue
		}
		ending := endingOf(frame, trial)
		heading := plotting.Paragraph{Text: ending.Headline, Kind: plotting.Heading}
		if len(frame.Snapshots) > 1 {
			heading = plotting.Paragraph{Text: string(rune('A'+trial)) + ": ", Value: ending.Headline}
		}
		card.TextBlock = append(card.TextBlock, heading)
		if trial != state.Trial {
			continue
		}
		card.Tone = toneOf(snapshot)
		if !explainedElsewhere(state) {
			card.TextBlock = append(card.TextBlock, plotting.Paragraph{Text: ending.Detail})
		}
	}
	return card
}

// explainedElsewhere reports whether a lesson or the Why tab gives the reason for the verdict.
func explainedElsewhere(state *workspace.State) bool {
	inseparable := state.Frame.Facts[state.Trial].Inseparable()
	hasRemedy := state.Frame.Advice[state.Trial].HasRemedy()
	return state.Lesson != nil || (state.OnTab(views.Why) && inseparable && !hasRemedy)
}

func endingOf(frame *player.Frame, trial int) explain.Ending {
	snapshot := frame.Snapshots[trial]
	verdict := snapshot.Verdict
	advice := frame.Advice[trial]
	ending := snapshot.Ending(snapshot.Learner, verdict, advice.Reason(snapshot.Notation))
	// A warning about the points replaces the detail, unless there is more wrong than it accounts for.
	settingsToBlame := verdict.Status == model.Diverged || advice.HasRemedy()
	leastSquaresMissesMore := snapshot.Settings.Rule.Loss == model.LeastSquares && verdict.Wrong > 1
	if frame.Caution != "" && !settingsToBlame && !leastSquaresMissesMore {
		ending.Detail = frame.Caution
	}
	return ending
}

func toneOf(snapshot *explain.Snapshot) plotting.Tone {
	verdict := snapshot.Verdict
	switch {
	case verdict.Status == model.Cycling || verdict.Status == model.Diverged || verdict.Status == model.Stalled:
		return plotting.Failure
	case snapshot.Settings.Rule.Loss == model.LeastSquares && !snapshot.Reached(verdict):
		return plotting.Neutral
	case verdict.Wrong == 0 && verdict.Status != model.Empty:
		return plotting.Success
	}
	return plotting.Neutral
}
