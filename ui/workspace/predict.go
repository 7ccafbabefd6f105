package workspace

import (
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lesson"
	"perceptron-lab/ui/player"
)

// Predictor asks for the next step's numbers before that step is shown.
type Predictor struct {
	playback *Playback
	state    Prediction
}

// Prediction is how the Predictor's question stands.
type Prediction struct {
	Question *explain.Snapshot // the step in question, or nil at the end of the run
	Typed    lesson.Prediction
	Revealed bool          // the step has been taken, so its working may be shown
	Marks    *lesson.Marks // nil until the prediction has been marked
}

// Type takes one part of the prediction.
func (p *Predictor) Type(part int, text string) { p.state.Typed[part] = text }

// Mark marks the prediction and takes the step. The error may be a *lesson.UnreadableError.
func (p *Predictor) Mark() error {
	question := p.state.Question
	if question == nil {
		return nil
	}
	marks, err := p.state.Typed.Mark(question)
	if err != nil {
		return err
	}
	p.state.Marks = &marks
	p.state.Revealed = true
	p.playback.Seek(question.Step.Number)
	return nil
}

// NextQuestion moves on to the step after the one on show.
func (p *Predictor) NextQuestion() { p.state.Question = nil }

// follow reveals the step once it has been taken, however that was done.
// It asks another question when the run has been changed or moved elsewhere.
func (p *Predictor) follow(frame *player.Frame, trial int) {
	next := frame.Next[trial]
	question := p.state.Question
	sameRun := question != nil && question.Learner == next.Learner && question.Notation == next.Notation
	switch {
	case sameRun && question.Step.Number == frame.Position:
		p.state.Revealed = true
	case sameRun && question.Step.Number == frame.Position+1:
		p.state.Revealed = p.state.Marks != nil
	case next.Step.Number > frame.Position:
		p.state = Prediction{Question: next}
	default:
		p.state = Prediction{}
	}
}
