package sidebar

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Predictor takes and marks a prediction.
type Predictor interface {
	Type(part int, text string)
	Mark() error
	NextQuestion()
}

// predictPage asks for the next step's net, output and new weights.
type predictPage struct {
	kit        *widgets.Kit
	predictor  Predictor
	prediction workspace.Prediction // on show

	content fyne.CanvasObject
	text    *widgets.TextView
	parts   [3]predictionPart
	submit  *widgets.Button
}

type predictionPart struct {
	name  *widget.Label
	field *widgets.Field
	mark  *widget.Label
}

func newPredictPage(kit *widgets.Kit, frame pageFrame, predictor Predictor) *predictPage {
	p := &predictPage{kit: kit, predictor: predictor, text: kit.TextView()}
	form := container.New(layout.NewFormLayout())
	for i := range p.parts {
		part := &p.parts[i]
		part.name = widget.NewLabel("")
		part.mark = widgets.Heading("")
		part.field = kit.Field(func(text string) { predictor.Type(i, text) })
		part.field.OnEnter = func() { p.leavePart(i) }
		marked := container.NewBorder(nil, nil, nil, kit.MinWidth(34, part.mark), part.field)
		form.Objects = append(form.Objects, part.name, marked)
	}
	p.submit = kit.Button("", "", p.advance)
	p.submit.SetHighlighted(true)
	body := container.NewBorder(nil, form, nil, nil, p.text.Content)
	p.content = frame.around(i18n.T("Predict the next step"), body, kit.MinWidth(100, p.submit))
	return p
}

func (p *predictPage) object() fyne.CanvasObject { return p.content }

func (p *predictPage) focus() { p.parts[0].field.FocusAndSelect() }

func (p *predictPage) leavePart(part int) {
	if next := part + 1; next < len(p.parts) {
		p.parts[next].field.FocusAndSelect()
	} else {
		p.kit.Press(p.advance)
	}
}

// advance marks the prediction and takes the step, or moves on to the next question.
func (p *predictPage) advance() {
	switch {
	case p.prediction.Revealed:
		p.predictor.NextQuestion()
		p.focus()
	case p.prediction.Question != nil:
		p.mark()
	}
}

func (p *predictPage) mark() {
	err := p.predictor.Mark()
	if unreadable, ok := errors.AsType[*lesson.UnreadableError](err); ok {
		// With no field in focus, an arrow in what is typed next would take the step.
		p.parts[unreadable.Part].field.FocusAtEnd()
	} else {
		p.kit.Canvas.Focus(p.submit) // so that Enter goes on to the next point
	}
	p.kit.Report(err)
}

func (p *predictPage) show(state *workspace.State) {
	if state.Frame.Next == nil {
		return // the question comes with the next frame
	}
	p.prediction = state.Prediction
	snapshot := state.Snapshot()
	names := []string{snapshot.Net, snapshot.Output, i18n.T("New %s", snapshot.WeightNames(snapshot.Learner, 0))}
	for i, part := range p.parts {
		widgets.SetLabel(part.name, names[i])
		part.field.SetValue(p.prediction.Typed[i])
		widgets.SetLabel(part.mark, markText(p.prediction.Marks, i))
	}
	widgets.SetEnabled(p.submit, p.prediction.Question != nil)
	if p.prediction.Revealed {
		p.submit.SetText(i18n.T("Next point"))
	} else {
		p.submit.SetText(i18n.T("Mark it"))
	}
	p.text.SetText(predictionText(p.prediction))
}

func markText(marks *lesson.Marks, part int) string {
	switch {
	case marks == nil:
		return ""
	case marks.Right[part]:
		return "✓"
	}
	return "✗"
}

func predictionText(prediction workspace.Prediction) plotting.TextBlock {
	question := prediction.Question
	switch {
	case question == nil:
		return plotting.TextBlock{{Text: i18n.T("The run has no next step. Reset to begin again.")}}
	case prediction.Marks != nil:
		return views.WorkingBlock(prediction.Marks.Working(question))
	case prediction.Revealed:
		return views.WorkingBlock(question.Working())
	}
	return views.WorkingBlock(question.Question())
}
