package ui

import (
	"image"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting"
)

// picture is a widget that shows a plotting.Picture. It keeps one raster and one
// image for life, at exactly the screen's pixels: anything else is slow or leaks in Fyne.
type picture struct {
	widget.BaseWidget
	desk     *desk
	shown    plotting.Picture
	least    fyne.Size
	onPaint  func()
	raster   *canvas.Raster
	renderer plotting.Renderer
	image    *image.RGBA // nil when out of date
}

func newPicture(d *desk) *picture {
	p := new(picture)
	p.init(d, p)
	return p
}

// init readies a picture that is embedded in another widget.
func (p *picture) init(d *desk, outer fyne.Widget) {
	p.desk, p.shown = d, plotting.TextBlock{}
	p.raster = canvas.NewRaster(p.paint)
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.ExtendBaseWidget(outer)
	d.pictures = append(d.pictures, p)
}

// dropPictures frees the pixels of panels that are going, as Fyne holds on to their widgets for a minute.
func (d *desk) dropPictures() {
	for _, p := range d.pictures {
		p.renderer, p.image = plotting.Renderer{}, nil
	}
	d.pictures = nil
}

// set shows a picture, which costs a repaint of the whole window.
func (p *picture) set(shown plotting.Picture) {
	p.shown, p.image = shown, nil
	p.desk.window.Canvas().Refresh(p.raster) // the raster's own Refresh is lost just after the first paint
}

// update is set, unless the picture is the same as before.
func (p *picture) update(shown plotting.Picture) {
	if !reflect.DeepEqual(shown, p.shown) {
		p.set(shown)
	}
}

func (p *picture) paint(width, height int) image.Image {
	size := image.Pt(max(width, 1), max(height, 1))
	if p.image == nil || p.image.Rect.Max != size {
		scale := float64(size.X) / float64(max(p.extent().Max.X, 1))
		p.image = p.renderer.Render(p.shown, p.desk.style.look, size, scale)
		if p.onPaint != nil {
			p.onPaint()
		}
	}
	return p.image
}

// extent is the widget in the picture's own units.
func (p *picture) extent() vg.Rectangle {
	size, zoom := p.Size(), p.desk.style.zoom
	return vg.Rectangle{Max: vg.Point{X: vg.Length(size.Width / zoom), Y: vg.Length(size.Height / zoom)}}
}

// point is a position in the picture's own units.
func (p *picture) point(at fyne.Position) vg.Point {
	zoom := p.desk.style.zoom
	return vg.Point{X: vg.Length(at.X / zoom), Y: vg.Length((p.Size().Height - at.Y) / zoom)}
}

// Resize implements fyne.Widget. At a fraction of a pixel, Fyne would drop a row from the middle of the text.
func (p *picture) Resize(size fyne.Size) {
	if size = fyne.NewSize(whole(size.Width), whole(size.Height)); size != p.Size() {
		p.BaseWidget.Resize(size)
		p.set(p.shown)
	}
}

func whole(length float32) float32 { return float32(int(length + 0.5)) }

// MinSize implements fyne.Widget.
func (p *picture) MinSize() fyne.Size { return p.least.Max(fyne.NewSize(1, 1)) }

// CreateRenderer implements fyne.Widget.
func (p *picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }

// sheetHeight is the room that a sheet needs in the window, at a size of type.
func (d *desk) sheetHeight(sheet plotting.TextBlock, width float32, size vg.Length) float32 {
	if len(sheet) == 0 {
		return 0
	}
	return float32(sheet.Height(vg.Length(width/d.style.zoom), size)+1) * d.style.zoom
}
