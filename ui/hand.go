package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/player"
)

// hand is the page for setting the weights oneself. While it is open the line has handles.
type hand struct {
	*text
	page    fyne.CanvasObject
	names   *widget.Label
	weights *field
}

func newHand(d *desk) *hand {
	h := &hand{text: newText(d), names: widget.NewLabel("")}
	h.weights = d.field(func(text string) {
		text = fromForm(lab.FieldNamed("weights"), d.frame.Snapshots[d.trial], text)
		if typed, err := lab.ParseWeights(text); err == nil {
			d.setWeights(typed) // the box showed weights in the present units, and must keep their meaning
		} else {
			d.set("weights", text)
		}
	})
	flip := d.button(i18n.T("Swap sides"), i18n.T("Keep the line, and give each side the other class"), func() {
		m := d.frame.Snapshots[d.trial]
		d.setWeights(m.Flipped(m.Step.After))
	})
	h.page = d.titled(i18n.T("Move the line by hand"), container.NewBorder(container.NewBorder(nil, nil, h.names, flip, h.weights), nil, nil, nil, h.content))
	return h
}

func (h *hand) object() fyne.CanvasObject { return h.page }

func (h *hand) show(f *player.Frame) {
	m := f.Snapshots[h.desk.trial]
	setLabel(h.names, m.WeightNames(m.Learner, 0))
	if !f.Playing {
		h.weights.setValue(writeShown(m, m.Step.After))
	}
	h.write(views.WorkingBlock(m.PointResults()))
}

// lineThrough is the line from a to b, positive on the left, in round numbers that put it within a pixel or two.
func lineThrough(a, b plotting.Point, pixel float64) model.Line {
	w1, w2 := a[1]-b[1], b[0]-a[0]
	size, round := max(math.Abs(w1), math.Abs(w2)), explain.Decimals(model.Given(2)).Round
	w1, w2 = round(w1/size), round(w2/size)
	step := model.RoundDown(pixel)
	return model.Line{W0: explain.Clean(step * math.Round(-(w1*(a[0]+b[0])+w2*(a[1]+b[1]))/2/step)), W1: w1, W2: w2}
}

// gripAt is the handle under the pointer, bothGrips for the line between or beyond them, or noGrip.
func (p *plane) gripAt(at vg.Point) int {
	if p.scene.Handles == nil {
		return noGrip
	}
	var away [2]vg.Point
	for i, handle := range p.scene.Handles {
		if away[i] = p.viewport().Place(handle[0], handle[1]).Sub(at); away[i].Dot(away[i]) < 14*14 {
			return i
		}
	}
	along := away[1].Sub(away[0])
	if cross := away[0].X*along.Y - away[0].Y*along.X; cross*cross < 8*8*along.Dot(along) {
		return bothGrips
	}
	return noGrip
}

const noGrip, bothGrips = -1, 2

func (p *plane) dragLine(to vg.Point) {
	d, v := p.desk, p.viewport()
	fromX, fromY := v.Data(p.press.at)
	toX, toY := v.Data(to)
	grips := slices.Clone(p.press.grips)
	for i := range grips {
		if p.press.grip == i || p.press.grip == bothGrips {
			grips[i] = plotting.Point{grips[i][0] + toX - fromX, grips[i][1] + toY - fromY}
		}
	}
	if grips[0] == grips[1] {
		return
	}
	besideX, besideY := v.Data(p.press.at.Add(vg.Point{X: 2, Y: 2}))
	line := lineThrough(grips[0], grips[1], min(besideX-fromX, besideY-fromY))
	weights := p.key.snapshot.Settings.WeightsOfLine(d.doc.Data, line)
	next, err := d.doc.SetWeights(d.ownTrial(), p.key.snapshot.Learner, weights)
	if err != nil {
		d.refuse(err)
		return
	}
	p.grips = grips
	p.dragTo(next)
}
