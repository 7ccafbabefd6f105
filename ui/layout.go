package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// planeShare is how much of the width the plane has, until the user drags the divider.
const planeShare = 0.6

// build makes the panels and arranges them. They hold no state of their own
// worth keeping, so they are simply built again when the style changes.
func (d *desk) build() {
	d.hint = "" // its control is going
	d.dropPictures()
	toolbar, side, transport := newToolbar(d), newSide(d), newTransport(d)
	banner := newBanner(d)
	d.stage = newStage(d)
	// The side comes before the stage, whose halo goes to the point that it asks about.
	d.panels = []panel{filing{d}, newMenus(d), toolbar, side, d.stage, transport, banner}
	d.refresh() // first, as Fyne arranges them for the texts they then have
	middle := container.NewHSplit(d.stage.content, side.content)
	if middle.Offset = planeShare; d.style.zoom > 1 {
		middle.Offset = 0.55 // the working needs its width more than the plane does
	}
	top := container.New(layout.NewCustomPaddedVBoxLayout(0), d.bar(toolbar.content, 7, 7), widget.NewSeparator())
	bottom := container.New(layout.NewCustomPaddedVBoxLayout(0), widget.NewSeparator(), d.bar(transport.content, 8, 2))
	if d.presenting {
		top.Objects, bottom.Objects = nil, []fyne.CanvasObject{transport.status}
	}
	top.Add(banner.content)
	d.window.SetPadded(false)
	d.window.SetContent(container.New(flushBorder{d}, top, middle, bottom))
	d.refresh()
}

// bar is a strip of controls. It scrolls rather than force a small window to grow.
func (d *desk) bar(controls fyne.CanvasObject, above, below float32) fyne.CanvasObject {
	padded := container.New(layout.NewCustomPaddedLayout(above, below, 10, 10), controls)
	return container.NewStack(canvas.NewRectangle(d.style.look.Bar()), container.NewHScroll(padded))
}

// flushBorder gives a top and a bottom object their least height, and the middle one the rest, with no gaps.
type flushBorder struct{ desk *desk }

func (b flushBorder) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if narrow := size.Width < 1200*b.desk.style.zoom; narrow != b.desk.narrow {
		b.desk.narrow = narrow
		b.desk.refresh()
	}
	if d := b.desk; d.presenting && d.presentZoom(size) != d.style.zoom {
		d.do(func() { d.resizeText(0) }) // not now, as it builds anew what is being arranged
	}
	top, bottom := heightOf(objects[0]), heightOf(objects[2])
	stack(size.Width, objects, top, max(size.Height-top-bottom, 0), bottom)
}

func (flushBorder) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(120, heightOf(objects[0])+heightOf(objects[2])+40)
}

func heightOf(object fyne.CanvasObject) float32 {
	if !object.Visible() {
		return 0
	}
	return object.MinSize().Height
}

// stack puts objects one under the other, with the given heights.
func stack(width float32, objects []fyne.CanvasObject, heights ...float32) {
	var y float32
	for i, object := range objects {
		object.Move(fyne.NewPos(0, whole(y)))
		object.Resize(fyne.NewSize(width, whole(y+heights[i])-whole(y)))
		y += heights[i]
	}
}

// arranged is a layout made of one function, which asks for no room of its own.
type arranged func(objects []fyne.CanvasObject, size fyne.Size)

func (a arranged) Layout(objects []fyne.CanvasObject, size fyne.Size) { a(objects, size) }

func (arranged) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(40, 20) }

// relayout arranges a container again without refreshing all that is in it.
func relayout(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

func padded(by float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(by, by, by, by), object)
}

// gap is a fixed space between groups of controls.
func gap(width float32) fyne.CanvasObject {
	space := canvas.NewRectangle(nil)
	space.SetMinSize(fyne.NewSize(width, 0))
	return space
}

// atLeast keeps a control from changing width with its text.
func (d *desk) atLeast(width float32, object fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(gap(width*d.style.zoom), object)
}

// withTools is a picture with a low row of controls under it.
func (d *desk) withTools(picture, tools fyne.CanvasObject, resized func()) *fyne.Container {
	return container.New(arranged(func(objects []fyne.CanvasObject, size fyne.Size) {
		bar := 28 * d.style.zoom
		stack(size.Width, objects, max(size.Height-bar, 0), bar)
		resized()
	}), picture, tools)
}

// flow sets objects in as many rows as they need, and gives the height of them all.
func flow(objects []fyne.CanvasObject, width float32) (height float32) {
	const margin, space = 12, 6
	at := fyne.NewPos(margin, 0)
	for _, object := range objects {
		size := object.MinSize()
		if at.X > margin && at.X+size.Width > width-space {
			at = fyne.NewPos(margin, height)
		}
		object.Move(at)
		object.Resize(size)
		at.X, height = at.X+size.Width+space, max(height, at.Y+size.Height+space)
	}
	return height
}
