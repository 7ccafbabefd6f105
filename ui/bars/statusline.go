package bars

import (
	"cmp"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// StatusLine says where the run stands, and what the pointer would do where it is.
type StatusLine struct {
	Content *widgets.Picture

	kit *widgets.Kit
}

// NewStatusLine makes the status line.
func NewStatusLine(kit *widgets.Kit) *StatusLine {
	s := &StatusLine{Content: kit.Picture(), kit: kit}
	s.Content.MinHeight = kit.Scaled(26)
	return s
}

// Show shows a state.
func (s *StatusLine) Show(state *workspace.State) {
	s.Content.SetIfChanged(plotting.Status{Left: progressText(state), Right: cmp.Or(s.kit.Hint(), planeHint(state))})
}

func progressText(state *workspace.State) string {
	snapshot := state.Snapshot()
	text := snapshot.Progress()
	if position := state.Frame.Position; snapshot.Step.Number < position {
		text += " · " + i18n.T("ended; the other is at step %d", position)
	}
	if state.Presenting { // there is no Rate box to read it in
		text += " · " + snapshot.Symbols.Rate + " = " + explain.Plain(snapshot.Rate)
	}
	return text
}

func planeHint(state *workspace.State) string {
	snapshot := state.Snapshot()
	showsPlane := state.MainView() != views.Inputs
	overPlane := showsPlane && state.Pointer != nil
	switch {
	case state.Presenting && !overPlane:
		return i18n.T("PageDown on · → step · Space run · Esc")
	case !showsPlane:
		return ""
	case overPlane && state.HoveredRow != workspace.NoRow:
		return i18n.T("Point %d", state.HoveredRow+1) + " " + snapshot.Probe(state.Pointer)
	case overPlane && snapshot.Data.Rows() > 0:
		return snapshot.Probe(state.Pointer)
	case state.Tool == workspace.Eraser:
		return i18n.T("Click a point to remove it")
	case len(state.Document.Data.Features) > 2:
		return i18n.T("Drag to pan; the wheel zooms")
	}
	return i18n.T("Click adds a point; right-click adds one of the other class")
}
