package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/player"
)

// rivals chooses which of two learners the toolbar, the settings and the working are about.
type rivals struct {
	desk    *desk
	content *fyne.Container
	names   [2]*button
}

func newRivals(d *desk) *rivals {
	r := &rivals{desk: d}
	for trial := range r.names {
		r.names[trial] = d.button("", i18n.T("Show and change this learner"), func() { d.trial = trial })
	}
	end := d.button("", i18n.T("End the comparison, keeping the learner on show"), d.toggleComparison).withIcon(theme.CancelIcon()).quiet()
	r.content = padded(4, container.NewBorder(nil, nil, nil, end, container.NewGridWithColumns(2, r.names[0], r.names[1])))
	return r
}

func (r *rivals) show(f *player.Frame) {
	comparing := len(f.Snapshots) > 1
	reveal(r.content, comparing)
	for trial := 0; comparing && trial < len(r.names); trial++ {
		room := int(r.desk.window.Canvas().Size().Width / r.desk.style.zoom / 50)
		r.names[trial].setText(brief(f.Doc.Name(trial), max(room, 8)))
		r.names[trial].setChosen(trial == r.desk.trial)
	}
}

func (d *desk) toggleComparison() {
	if len(d.doc.Trials) > 1 {
		d.edit(d.doc.Only(d.ownTrial()))
	} else {
		d.accept(d.doc.Compare(d.doc.Rival()))
	}
}
