package sidebar

import (
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// working shows the arithmetic of the current step.
type working struct {
	kit      *widgets.Kit
	text     *widgets.TextView
	snapshot *explain.Snapshot // on show, or nil

	// Within a run, and at one width, its height only grows, so that what is under it holds still.
	width, height float32
}

func newWorking(kit *widgets.Kit) *working { return &working{kit: kit, text: kit.TextView()} }

func (w *working) show(state *workspace.State) {
	snapshot := state.Snapshot()
	if snapshot == w.snapshot {
		return
	}
	if w.snapshot != nil && w.snapshot.Learner != snapshot.Learner {
		w.height = 0
	}
	w.snapshot = snapshot
	worked := snapshot.Working()
	if snapshot.Step.Number == 0 {
		worked.Notes = append(worked.Notes, widgets.WithoutFlags(state.Frame.Doc.TargetsNote(state.Trial)))
	}
	w.text.SetText(views.WorkingBlock(worked))
}

func (w *working) preferredHeight(width float32) float32 {
	if width != w.width {
		w.width = width
		w.height = 0
	}
	w.height = max(w.height, w.kit.TextHeight(w.text.Text(), width, plotting.UsualType), w.kit.Scaled(215))
	return w.height
}
