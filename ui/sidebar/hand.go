package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

type handEditor interface {
	Set(name, value string) error
	SetWeights(weights model.Weights) error
}

// handPage is for setting the weights oneself. While it is open, the line in the plane has handles.
type handPage struct {
	editor  handEditor
	state   *workspace.State
	content fyne.CanvasObject
	names   *widget.Label
	weights *widgets.Field
	results *widgets.TextView
}

func newHandPage(kit *widgets.Kit, frame pageFrame, editor handEditor) *handPage {
	p := &handPage{editor: editor, names: widget.NewLabel(""), results: kit.TextView()}
	p.weights = kit.Field(func(text string) { kit.Report(p.setWeights(text)) })
	swap := kit.Button(i18n.T("Swap sides"), i18n.T("Keep the line, and give each side the other class"), func() {
		snapshot := p.state.Snapshot()
		kit.Report(editor.SetWeights(snapshot.Flipped(snapshot.Step.After)))
	})
	top := container.NewBorder(nil, nil, p.names, swap, p.weights)
	body := container.NewBorder(top, nil, nil, nil, p.results.Content)
	p.content = frame.around(i18n.T("Move the line by hand"), body)
	return p
}

func (p *handPage) setWeights(text string) error {
	text = fromForm(lab.FieldNamed(lab.WeightsSetting), p.state.Snapshot(), text)
	weights, err := lab.ParseWeights(text)
	if err != nil {
		return p.editor.Set(lab.WeightsSetting, text) // it may be a word such as zero
	}
	return p.editor.SetWeights(weights) // the box showed weights in the present units, and must keep their meaning
}

func (p *handPage) object() fyne.CanvasObject { return p.content }

func (p *handPage) show(state *workspace.State) {
	p.state = state
	snapshot := state.Snapshot()
	widgets.SetLabel(p.names, snapshot.WeightNames(snapshot.Learner, 0))
	if !state.Frame.Playing { // Fyne keeps each text that it has shown for a minute
		p.weights.SetValue(currentWeightsText(snapshot))
	}
	p.results.SetText(views.WorkingBlock(snapshot.PointResults()))
}
