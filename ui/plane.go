package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/assets/words"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// plane shows the points and the line. gestures.go says what the pointer does in it.
type plane struct {
	picture
	content *fyne.Container
	scene   *plotting.Plane
	press   press
}

func newPlane(d *desk) *plane {
	p := new(plane)
	p.init(d, p)
	p.onPaint = d.planePainted
	fit := d.button(words.T("Fit"), words.T("Show all the points"), d.fit)
	p.content = container.New(arranged(func(_ []fyne.CanvasObject, size fyne.Size) {
		p.Resize(size)
		corner := fyne.NewSize(fit.MinSize().Width, 26*d.style.zoom)
		fit.Resize(corner)
		fit.Move(fyne.NewPos(2, size.Height-corner.Height-1))
	}), p, fit)
	return p
}

func (p *plane) show(f *player.Frame) {
	d := p.desk
	if p.scene != nil && p.scene.Moment == f.Moments[0] && p.scene.View == d.view && p.scene.Slice.Axes == d.slice.Axes {
		return
	}
	p.scene = &plotting.Plane{Moment: f.Moments[0], Slice: d.slice, View: d.view}
	p.set(p.scene)
}

func (p *plane) viewport() *plotting.Viewport {
	v := p.scene.Viewport(p.extent())
	return &v
}
