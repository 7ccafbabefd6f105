package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// predict asks for the next step's numbers before it is revealed.
type predict struct {
	*text
	page   fyne.CanvasObject
	names  [3]*widget.Label
	fields [3]*field
	marks  [3]*widget.Label
	submit *button

	asked    *explain.Snapshot // the step in question, or nil at the end of the run
	typed    lesson.Prediction
	revealed bool // its working is on show
	marked   bool
	result   lesson.Marks
}

func newPredict(d *desk) *predict {
	p := &predict{text: newText(d)}
	form := container.New(layout.NewFormLayout())
	for i := range p.fields {
		p.names[i], p.marks[i] = widget.NewLabel(""), heading("")
		p.fields[i] = d.field(func(text string) { p.typed[i] = text })
		p.fields[i].entered = func() {
			if i+1 < len(p.fields) {
				p.fields[i+1].focus()
			} else {
				d.press(p.advance)()
			}
		}
		form.Objects = append(form.Objects, p.names[i], container.NewBorder(nil, nil, nil, d.atLeast(34, p.marks[i]), p.fields[i]))
	}
	p.submit = d.button("", "", p.advance)
	p.submit.setChosen(true)
	p.page = d.titled(i18n.T("Predict the next step"), container.NewBorder(nil, form, nil, nil, p.content), d.atLeast(100, p.submit))
	return p
}

func (p *predict) object() fyne.CanvasObject { return p.page }

// advance marks the prediction and takes the step, or moves on to the next question.
func (p *predict) advance() {
	if p.revealed {
		p.asked = nil
		p.fields[0].focus()
		return
	} else if p.asked == nil {
		return
	}
	result, err := p.typed.Mark(p.asked)
	if unreadable := new(lesson.UnreadableError); errors.As(err, &unreadable) {
		// With no field in focus, an arrow in what is typed next would take the step.
		p.fields[unreadable.Part].resume()
		p.desk.refuse(err)
		return
	}
	p.result = result
	p.marked, p.revealed = true, true
	p.desk.window.Canvas().Focus(p.submit) // so that Enter goes on to the next point
	p.desk.player.Seek(p.asked.Step.Number)
}

// follow shows the working once the step has been taken, however that was done.
// It drops the question when the run has been moved elsewhere or changed.
func (p *predict) follow(f *player.Frame) {
	next := f.Next[p.desk.trial]
	if p.asked != nil && p.asked.Learner == next.Learner && p.asked.Notation == next.Notation {
		if ahead := p.asked.Step.Number - f.Position; ahead == 0 || ahead == 1 {
			p.revealed = p.marked || ahead == 0
			return
		}
	}
	if p.asked, p.revealed, p.marked, p.typed = next, false, false, (lesson.Prediction{}); next.Step.Number <= f.Position {
		p.asked = nil
	}
}

func (p *predict) show(f *player.Frame) {
	if f.Next == nil {
		return
	}
	p.follow(f)
	m := f.Snapshots[p.desk.trial]
	for i, name := range []string{m.Net, m.Output, i18n.T("New %s", m.WeightNames(m.Learner, 0))} {
		setLabel(p.names[i], name)
		p.fields[i].setValue(p.typed[i])
		setLabel(p.marks[i], map[[2]bool]string{{true, true}: "✓", {true, false}: "✗"}[[2]bool{p.marked, p.result.Right[i]}])
	}
	enable(p.submit, p.asked != nil)
	p.submit.setText(map[bool]string{false: i18n.T("Mark it"), true: i18n.T("Next point")}[p.revealed])
	switch {
	case p.asked == nil:
		p.write(plotting.TextBlock{{Text: i18n.T("The run has no next step. Reset to begin again.")}})
	case p.marked:
		p.write(views.WorkingBlock(p.result.Working(p.asked)))
	case p.revealed:
		p.write(views.WorkingBlock(p.asked.Working()))
	default:
		p.desk.asked = p.asked.Step.Row + 1
		p.write(views.WorkingBlock(p.asked.Question()))
	}
}

// openPredict is ready for typing, so that the keys of an answer do not drive the run.
func (d *desk) openPredict() {
	d.page = predictPage
	d.refresh()
	for _, panel := range d.panels {
		if side, is := panel.(*side); is {
			side.page(predictPage).(*predict).fields[0].focus()
		}
	}
}
