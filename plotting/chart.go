package plotting

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
)

// Chart is one quantity by epoch, for one learner or two.
type Chart struct {
	Title  string
	Curves []Curve
	Whole  bool    // the values are counts
	Now    float64 // the epoch to mark; 0 for none
	Legend bool    // it says which curve is whose
}

// Curve has a Span for each run of Width epochs.
type Curve struct {
	Spans  []Span
	Width  int
	Epochs int
}

// Span is the least and greatest value over some epochs.
type Span struct{ Low, High float64 }

// chartFrame is the part of a Chart that training seldom changes.
type chartFrame struct {
	title  string
	legend bool
	cell   vg.Rectangle // all of the chart's room
	area   vg.Rectangle // within the axes
	scales *plot.Plot
}

const chartLeftMargin = 46

func (c Chart) frame(cell vg.Rectangle) chartFrame {
	low := cell.Min.Add(pt(chartLeftMargin, 22))
	high := pt(max(cell.Max.X-14, low.X+20), max(cell.Max.Y-24, low.Y+8))
	area := vg.Rectangle{Min: low, Max: high}
	return chartFrame{title: c.Title, legend: c.Legend, cell: cell, area: area, scales: c.scales(area.Size())}
}

func (f chartFrame) draw(p painter) {
	const entryWidth = 40
	y := f.cell.Max.Y - 11
	room := f.cell.Size().X - 20
	if f.legend {
		p.text("— A", smallText, p.learnerColour(0), pt(f.area.Max.X-entryWidth, y), alignRight)
		p.text("— B", smallText, p.learnerColour(1), pt(f.area.Max.X, y), alignRight)
		room -= 2 * entryWidth
	}
	p.fittedText(f.title, smallText, p.Ink, pt(f.cell.Min.X+14, y), room)
	axes{scales: f.scales, leftMargin: chartLeftMargin, noVerticalLines: true}.draw(p.within(f.area))
}

// drawCurves takes the painter's rectangle for the data area.
func (c Chart) drawCurves(p painter, scales *plot.Plot) {
	if c.Now > 0 {
		toX, _ := scales.Transforms(&p.Canvas)
		x := min(toX(c.Now), p.Max.X)
		p.line(solid(p.HaloEdge, 2), pt(x, p.Min.Y), pt(x, p.Max.Y))
	}
	for i, curve := range c.Curves {
		curve.draw(p, scales, p.learnerColour(i))
	}
}

func (c Curve) draw(p painter, scales *plot.Plot, ink color.RGBA) {
	toX, toY := scales.Transforms(&p.Canvas)
	places := make([]vg.Point, 0, 2*len(c.Spans))
	for i, span := range c.Spans {
		x := toX(float64(min((i+1)*c.Width, c.Epochs)))
		places = append(places, pt(x, toY(span.High)))
		if span.Low != span.High {
			places = append(places, pt(x, toY(span.Low)))
		}
	}
	if len(places) > fewPoints {
		p.line(solid(ink, 1.2), places...)
		return
	}
	p.line(solid(ink, 1.8), places...)
	p.dots(3, ink, places)
}

// extent is the epochs of the longest curve, the least value above zero, and the greatest.
func (c Chart) extent() (epochs int, least, greatest float64) {
	least = math.Inf(1)
	for _, curve := range c.Curves {
		epochs = max(epochs, curve.Epochs)
		for _, span := range curve.Spans {
			greatest = max(greatest, span.High)
			if span.Low > 0 {
				least = min(least, span.Low)
			}
		}
	}
	return epochs, least, greatest
}

// scales are linear from zero, unless the values blow up or die away over many powers of ten.
func (c Chart) scales(size vg.Point) *plot.Plot {
	const labelWidth, labelHeight = 70, 28
	epochs, least, greatest := c.extent()
	scales := linearScales()
	scales.X.Max = float64(max(epochs, 2)) * 1.03
	scales.X.Tick.Marker = evenTicks{step: max(1, roundUp(scales.X.Max*labelWidth/float64(size.X))), first: 1}

	labels := max(1, float64(size.Y)/labelHeight)
	if !c.Whole && greatest > 1000*least {
		low, high := math.Floor(math.Log10(least)), math.Ceil(math.Log10(greatest))
		scales.Y.Scale = logScale{}
		scales.Y.Min, scales.Y.Max = math.Pow(10, low), math.Pow(10, high)
		scales.Y.Tick.Marker = powerTicks(int(low), int(high), int(math.Ceil((high-low)/labels)))
		return scales
	}
	if greatest == 0 {
		greatest = 1
	}
	step := roundUp(greatest / labels)
	if c.Whole {
		step = max(step, 1)
	}
	scales.Y.Max = math.Ceil(greatest/step) * step
	scales.Y.Tick.Marker = evenTicks{step: step}
	return scales
}
