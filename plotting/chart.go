package plotting

import (
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// Chart is one quantity by epoch, for one learner or two.
type Chart struct {
	Title  string
	Curves []Curve
	Whole  bool    // the values are counts
	Now    float64 // the epoch to mark; 0 for none
	Legend bool    // it says which curve is whose
}

// Curve is the least and greatest value in each run of Width epochs.
type Curve struct {
	Spans  []model.Span
	Width  int
	Epochs int
}

const chartMargin = 46

func (c Chart) area(p pen) draw.Canvas {
	low := p.Min.Add(pt(chartMargin, 22))
	high := pt(max(p.Max.X-14, low.X+20), max(p.Max.Y-24, low.Y+8))
	return draw.Canvas{Canvas: p.Canvas.Canvas, Rectangle: vg.Rectangle{Min: low, Max: high}}
}

func (c Chart) drawStill(p pen, scales *plot.Plot) {
	area, room := c.area(p), p.Size().X-20
	if c.Legend {
		for i, name := range []string{"— A", "— B"} {
			room -= 40
			p.write(name, small, p.learner(i), pt(area.Max.X-vg.Length(40-40*i), p.Max.Y-11), right)
		}
	}
	title := small.shrunk(c.Title, room)
	p.write(title.cut(c.Title, room), title, p.Ink, pt(p.Min.X+14, p.Max.Y-11), left)
	axes{theme: p.Theme, margin: chartMargin, noGridX: true}.Plot(area, scales)
}

func (c Chart) drawMoving(p pen, scales *plot.Plot) {
	area := c.area(p)
	if toX, _ := scales.Transforms(&area); c.Now > 0 {
		x := min(toX(c.Now), area.Max.X)
		p.line(solid(p.HaloEdge, 2), pt(x, area.Min.Y), pt(x, area.Max.Y))
	}
	for i, curve := range c.Curves {
		curvePlotter{curve, p.learner(i)}.Plot(area, scales)
	}
}

// learner is the colour of the first or second learner's line and curves.
func (l *Theme) learner(i int) color.RGBA { return []color.RGBA{l.Ink, l.Second}[i] }

// scales are linear from zero, unless the values blow up or die away over many powers of ten.
func (c Chart) scales(size vg.Point) *plot.Plot {
	epochs, least, most := 2, math.Inf(1), 0.0
	for _, curve := range c.Curves {
		epochs = max(epochs, curve.Epochs)
		for _, span := range curve.Spans {
			if most = max(most, span.High); span.Low > 0 {
				least = min(least, span.Low)
			}
		}
	}
	p := new(plot.Plot)
	p.X.Scale, p.Y.Scale = plot.LinearScale{}, plot.LinearScale{}
	p.X.Max = float64(epochs) * 1.03
	p.X.Tick.Marker = evenTicks(max(1, roundUp(p.X.Max*70/float64(size.X))), false)
	lines := max(1, float64(size.Y)/28)
	if !c.Whole && most > 1000*least {
		low, high := math.Floor(math.Log10(least)), math.Ceil(math.Log10(most))
		p.Y.Min, p.Y.Max, p.Y.Scale = math.Pow(10, low), math.Pow(10, high), floorLog{}
		p.Y.Tick.Marker = powerTicks(int(low), int(high), int(math.Ceil((high-low)/lines)))
		return p
	}
	if most == 0 {
		most = 1
	}
	step := roundUp(most / lines)
	if c.Whole {
		step = max(step, 1)
	}
	p.Y.Max, p.Y.Tick.Marker = math.Ceil(most/step)*step, evenTicks(step, true)
	return p
}

func evenTicks(step float64, zero bool) plot.TickerFunc {
	return func(_, high float64) (ticks []plot.Tick) {
		for i := 0.0; i*step <= high*(1+1e-9); i++ {
			if i > 0 || zero {
				ticks = append(ticks, plot.Tick{Value: i * step, Label: explain.Exact(i * step)})
			}
		}
		return ticks
	}
}

func powerTicks(low, high, every int) (ticks plot.ConstantTicks) {
	for power := high; power >= low; power -= every {
		label := explain.Exact(math.Pow10(power))
		if power < -2 || power > 3 {
			label = "10" + explain.Superscript(strconv.Itoa(power))
		}
		ticks = append(ticks, plot.Tick{Value: math.Pow10(power), Label: label})
	}
	return ticks
}

// floorLog is a log scale that puts zero on its floor, where gonum's panics.
type floorLog struct{}

// Normalize implements plot.Normalizer.
func (floorLog) Normalize(low, high, x float64) float64 {
	return (math.Log(max(x, low)) - math.Log(low)) / (math.Log(high) - math.Log(low))
}

type curvePlotter struct {
	Curve
	ink color.RGBA
}

// Plot implements plot.Plotter.
func (c curvePlotter) Plot(canvas draw.Canvas, scales *plot.Plot) {
	p := pen{Canvas: canvas}
	toX, toY := scales.Transforms(&canvas)
	places := make([]vg.Point, 0, 2*len(c.Spans))
	for i, span := range c.Spans {
		x := toX(float64(min((i+1)*c.Width, c.Epochs)))
		if places = append(places, pt(x, toY(span.High))); span.Low != span.High {
			places = append(places, pt(x, toY(span.Low)))
		}
	}
	if len(places) > fewPoints {
		p.line(solid(c.ink, 1.2), places...)
		return
	}
	p.line(solid(c.ink, 1.8), places...)
	p.stamp(func(at vg.Point) vg.Path { return circle(at, 3) }, c.ink, places)
}
