package ui

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// working shows the arithmetic of the current step.
type working struct {
	*text
	snapshot *explain.Snapshot

	// Within a run its height only grows, so that what is under it holds still.
	learner       *model.Learner
	width, height float32
}

func (w *working) show(f *player.Frame) {
	if m := f.Snapshots[w.desk.trial]; m != w.snapshot {
		if w.learner != m.Learner {
			w.learner, w.height = m.Learner, 0
		}
		w.snapshot = m
		working := m.Working()
		if m.Step.Number == 0 {
			working.Notes = append(working.Notes, withoutFlags(f.Doc.Recoding(w.desk.trial)))
		}
		w.write(views.WorkingBlock(working))
	}
}

// wants is the height that it would like at a width.
func (w *working) wants(width float32) float32 {
	if width != w.width {
		w.width, w.height = width, 0
	}
	w.height = max(w.height, w.desk.sheetHeight(w.sheet, width, plotting.UsualType), 215*w.desk.style.zoom)
	return w.height
}

// why is the tab of proofs.
type why struct{ *text }

func (w why) show(f *player.Frame) {
	trial := w.desk.trial
	w.write(views.WorkingBlock(f.Snapshots[trial].Why(f.Facts[trial])))
}
