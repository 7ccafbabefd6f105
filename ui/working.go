package ui

import (
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// working shows the arithmetic of the current step.
type working struct {
	desk    *desk
	content *container.Scroll
	text    *picture
	sheet   plotting.Sheet
	moment  *explain.Moment

	// Within a run its height only grows, so that what is under it holds still.
	learner       *model.Learner
	width, height float32
}

func newWorking(d *desk) *working {
	w := &working{desk: d, text: newPicture(d)}
	w.content = container.NewVScroll(w.text)
	return w
}

func (w *working) show(f *player.Frame) {
	if m := f.Moments[w.desk.trial]; m != w.moment {
		if w.learner != m.Learner {
			w.learner, w.height = m.Learner, 0
		}
		w.moment, w.sheet = m, plotting.WorkingSheet(m.Working())
		w.text.update(w.sheet)
	}
}

// fit is the height that it takes of what is offered. If that is too little even for small type, it scrolls.
func (w *working) fit(width, most float32) float32 {
	if width != w.width {
		w.width, w.height = width, 0
	}
	w.height = max(w.height, w.desk.sheetHeight(w.sheet, width, plotting.UsualType))
	height := max(min(w.height, most), 60)
	least := w.desk.sheetHeight(w.sheet, width, plotting.SmallestType)
	if least <= height {
		least = 0
	}
	if w.text.least.Height != least {
		w.text.least.Height = least
		w.content.Refresh()
	}
	return height
}
