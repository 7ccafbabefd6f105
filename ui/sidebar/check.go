package sidebar

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lesson"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// Checker takes and checks a student's own table.
type Checker interface {
	SetAnswers(text string)
	CheckAnswers() error
	CheckFile(path string) error
}

// checkPage has a box for that table, and says where its first slip is.
type checkPage struct {
	content fyne.CanvasObject
	answers *widgets.Entry
	result  *widgets.TextView
}

func newCheckPage(kit *widgets.Kit, frame pageFrame, checker Checker, chooseFile func(func(string) error)) *checkPage {
	p := &checkPage{answers: kit.Entry(""), result: kit.TextView()}
	p.answers.MultiLine = true
	p.answers.Wrapping = fyne.TextWrapOff
	p.answers.SetMinRowsVisible(5)
	p.answers.OnChanged = func(text string) {
		kit.Update(func() { checker.SetAnswers(text) })
	}
	p.answers.OnLongPaste = checker.SetAnswers
	open := kit.Button(i18n.T("Open…"), i18n.T("Check a table in a file"), func() { chooseFile(checker.CheckFile) })
	check := kit.Button(i18n.T("Check"), "", func() { kit.Report(checker.CheckAnswers()) })
	check.SetHighlighted(true)
	body := container.NewBorder(p.answers, nil, nil, nil, p.result.Content)
	p.content = frame.around(i18n.T("Check my working"), body, open, check)
	return p
}

func (p *checkPage) object() fyne.CanvasObject { return p.content }

func (p *checkPage) show(state *workspace.State) {
	p.showAnswers(state.Answers)
	p.result.SetText(checkText(state))
}

// showAnswers fills the box, which stays empty for a table that is more than it can show.
func (p *checkPage) showAnswers(text string) {
	prompt := "net, output, w0, w1, w2\n1.6, 1, -0.5, 0.3, 0.4\n…"
	if text != p.answers.Text && widgets.IsTooLong(text) {
		text = ""
		prompt = i18n.T("Your table is too large to show here, but Check will read it.")
	}
	if p.answers.Text != text || p.answers.PlaceHolder != prompt {
		p.answers.PlaceHolder = prompt
		p.answers.SetText(text)
	}
}

func checkText(state *workspace.State) (text plotting.TextBlock) {
	result := state.Checked
	if result == nil {
		return plotting.TextBlock{{Text: i18n.T("Set up the exercise's points, rule, rate and start weights. " +
			"Then paste or type your table: a row of headings, and a row for each step, " +
			"with the weights and whichever other columns you have.")}}
	}
	if result.Path != "" {
		text = plotting.TextBlock{{Text: i18n.T("In %s:", filepath.Base(result.Path)), Kind: plotting.Aside}}
	}
	text = append(text, views.WorkingBlock(result.Working())...)
	if snapshot := state.Snapshot(); result.Verdict == lesson.Wrong && snapshot.Step.Number == result.Step {
		text = append(text, views.WorkingBlock(snapshot.Working())...)
	}
	return text
}
