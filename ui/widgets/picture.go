package widgets

import (
	"image"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/plot/vg"

	"perceptron-lab/plotting"
)

// Picture is a widget that shows a plotting.Picture. It keeps one raster and one
// image for life, at exactly the screen's pixels: anything else is slow or leaks in Fyne.
type Picture struct {
	widget.BaseWidget
	// MinHeight is the height that it asks its layout for.
	MinHeight float32
	// OnPaint, if not nil, is called after each new image.
	OnPaint func()

	kit      *Kit
	shown    plotting.Picture
	raster   *canvas.Raster
	renderer plotting.Renderer
	image    *image.RGBA // nil when out of date
}

// Picture makes an empty picture.
func (k *Kit) Picture() *Picture {
	p := new(Picture)
	p.Extend(k, p)
	return p
}

// Extend readies a picture that is embedded in another widget.
func (p *Picture) Extend(kit *Kit, outer fyne.Widget) {
	p.kit = kit
	p.shown = plotting.TextBlock{}
	p.raster = canvas.NewRaster(p.paint)
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.ExtendBaseWidget(outer)
	kit.pictures = append(kit.pictures, p)
}

func (p *Picture) release() {
	p.renderer = plotting.Renderer{}
	p.image = nil
}

// Shown is the picture that it shows.
func (p *Picture) Shown() plotting.Picture { return p.shown }

// Set shows a picture, which costs a repaint of the whole window.
func (p *Picture) Set(shown plotting.Picture) {
	p.shown = shown
	p.image = nil
	p.kit.Canvas.Refresh(p.raster) // the raster's own Refresh is lost just after the first paint
}

// SetIfChanged is Set for a picture that is quick to compare with the last.
func (p *Picture) SetIfChanged(shown plotting.Picture) {
	if !reflect.DeepEqual(shown, p.shown) {
		p.Set(shown)
	}
}

func (p *Picture) paint(width, height int) image.Image {
	size := image.Pt(max(width, 1), max(height, 1))
	if p.image == nil || p.image.Rect.Max != size {
		scale := float64(size.X) / float64(max(p.Extent().Max.X, 1))
		p.image = p.renderer.Render(p.shown, p.kit.Style.Theme, size, scale)
		if p.OnPaint != nil {
			p.OnPaint()
		}
	}
	return p.image
}

// Extent is the widget in the picture's own units.
func (p *Picture) Extent() vg.Rectangle {
	topRight := fyne.NewPos(p.Size().Width, 0)
	return vg.Rectangle{Max: p.PointAt(topRight)}
}

// PointAt is a position in the picture's own units, in which y points up.
func (p *Picture) PointAt(at fyne.Position) vg.Point {
	zoom := p.kit.Style.Zoom
	return vg.Point{X: vg.Length(at.X / zoom), Y: vg.Length((p.Size().Height - at.Y) / zoom)}
}

// Resize implements fyne.Widget. At a fraction of a pixel, Fyne would drop a row from the middle of the text.
func (p *Picture) Resize(size fyne.Size) {
	size = fyne.NewSize(round(size.Width), round(size.Height))
	if size != p.Size() {
		p.BaseWidget.Resize(size)
		p.Set(p.shown)
	}
}

// MinSize implements fyne.Widget.
func (p *Picture) MinSize() fyne.Size { return fyne.NewSize(1, max(p.MinHeight, 1)) }

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }

// Caption makes a picture of a few small, faint words, set to the right.
func (k *Kit) Caption(text string) *Picture {
	p := k.Picture()
	p.Set(plotting.Status{Right: text, Bare: true})
	return p
}
