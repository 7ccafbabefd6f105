package plotarea

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/plotting/views"
	"perceptron-lab/ui/widgets"
	"perceptron-lab/ui/workspace"
)

// plane shows the points and the line. gestures.go says what the pointer does in it.
type plane struct {
	widgets.Picture
	kit     *widgets.Kit
	actions Actions
	content *fyne.Container

	state   *workspace.State
	picture *plotting.Plane // nil until it is first shown
	key     planeKey
	cache   views.Cache

	gesture        gesture
	draggedHandles []plotting.Point // nil unless the line is being dragged
}

// planeKey is all that the picture depends on.
type planeKey struct {
	snapshot       *explain.Snapshot
	limits         plotting.Limits
	axes           [2]int
	proof          *analysis.Facts
	asked          int
	hasHandles     bool
	draggedHandles *plotting.Point
	size           fyne.Size
}

func newPlane(kit *widgets.Kit, actions Actions) *plane {
	p := &plane{kit: kit, actions: actions}
	p.Extend(kit, p)
	p.OnPaint = actions.Painted
	fit := kit.Button(i18n.T("Fit"), i18n.T("Show all the points"), actions.View.Fit)
	layout := func(_ []fyne.CanvasObject, size fyne.Size) {
		p.Resize(size)
		corner := fyne.NewSize(fit.MinSize().Width, kit.Scaled(26))
		fit.Resize(corner)
		fit.Move(fyne.NewPos(2, size.Height-corner.Height-1))
	}
	p.content = container.New(widgets.LayoutFunc(layout), p, fit)
	return p
}

func (p *plane) show(state *workspace.State) {
	p.state = state
	scene := state.Scene()
	scene.Cache = &p.cache
	key := p.keyOf(scene)
	if key == p.key {
		return
	}
	p.key = key
	if key.proof != nil {
		p.picture = scene.PlaneWithProof()
	} else {
		p.picture = scene.Plane()
	}
	p.picture.Handles = p.draggedHandles
	if key.hasHandles && p.draggedHandles == nil {
		p.picture.Handles = p.picture.LineHandles(p.viewport())
	}
	p.Set(p.picture)
}

func (p *plane) keyOf(scene *views.Scene) planeKey {
	snapshot := scene.Snapshot()
	_, isLine := snapshot.Line(snapshot.Step.After)
	key := planeKey{
		snapshot:   snapshot,
		limits:     scene.Limits,
		axes:       scene.Slice.Axes,
		asked:      scene.Asked,
		hasHandles: isLine && p.state.Page == workspace.HandPage,
		size:       p.Size(),
	}
	if p.state.MainView() == views.Proof {
		key.proof = scene.Facts
	}
	if p.draggedHandles != nil {
		key.draggedHandles = &p.draggedHandles[0]
	}
	return key
}

func (p *plane) viewport() *plotting.Viewport {
	viewport := p.picture.Viewport(p.Extent())
	return &viewport
}
