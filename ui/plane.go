package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/player"
)

// plane shows the points and the line. gestures.go says what the pointer does in it.
type plane struct {
	picture
	content *fyne.Container
	scene   *plotting.Plane
	press   press
	grips   []plotting.Point // the line's handles, while one is dragged
	key     planeKey
}

// planeKey is all that the scene depends on.
type planeKey struct {
	snapshot *explain.Snapshot
	view     plotting.Limits
	axes     [2]int
	proof    *analysis.Facts
	asked    int
	hand     bool
	grips    *plotting.Point
	size     fyne.Size
}

func newPlane(d *desk) *plane {
	p := new(plane)
	p.init(d, p)
	p.onPaint = d.planePainted
	fit := d.button(i18n.T("Fit"), i18n.T("Show all the points"), d.fit)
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
	m := f.Snapshots[d.trial]
	_, isLine := m.Line(m.Step.After)
	key := planeKey{snapshot: m, view: d.options.Limits, axes: d.options.Slice.Axes, asked: d.asked, hand: isLine && d.page == handPage}
	if d.onTab(whyTab) {
		key.proof = f.Facts[d.trial]
	}
	if key.size = p.Size(); p.grips != nil {
		key.grips = &p.grips[0]
	}
	if key == p.key {
		return
	}
	p.key = key
	if key.proof != nil {
		p.scene = d.scene(f).PlaneWithProof()
	} else {
		p.scene = d.scene(f).Plane()
	}
	p.scene.Handles = p.grips
	if key.hand && p.grips == nil {
		p.scene.Handles = p.scene.LineHandles(p.viewport())
	}
	p.set(p.scene)
}

func (p *plane) viewport() *plotting.Viewport {
	v := p.scene.Viewport(p.extent())
	return &v
}
