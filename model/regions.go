package model

// Regions that are not a class.
const (
	NoClass        = -1 // no output claims it, or the outputs spell no class
	SeveralClasses = -2
)

// Slice is a plane through the space of features: two of them vary, and the
// others keep their values in Through. With one feature, Axes[1] is −1.
type Slice struct {
	Axes    [2]int
	Through []float64
}

// NewSlice goes through the middle of the data.
func NewSlice(data *Data, axes [2]int) Slice {
	through := make([]float64, len(data.Features))
	if len(through) > 2 {
		through, _ = moments(data)
	}
	return Slice{axes, through}
}

// At is the point of the slice with the given two coordinates.
func (s Slice) At(x, y float64) []float64 {
	point := append([]float64(nil), s.Through...)
	point[s.Axes[0]] = x
	if s.Axes[1] >= 0 {
		point[s.Axes[1]] = y
	}
	return point
}

// Project is a point's two coordinates.
func (s Slice) Project(point []float64) (x, y float64) {
	if s.Axes[1] >= 0 {
		y = point[s.Axes[1]]
	}
	return point[s.Axes[0]], y
}

// Sides holds one bit per unit of the first layer: set where it fires.
type Sides uint64

// Borders is how far each unit of the first layer is from flipping at a point:
// positive where it fires. The network's answer changes only where one of these is zero.
func (l *Learner) Borders(w Weights, point []float64) []float64 {
	x := l.Front.Inputs(nil, point)
	nets := make([]float64, len(w))
	for unit := range w {
		net, _ := weigh(w[unit], x)
		nets[unit] = net - l.Settings.Cut()
	}
	return nets
}

// Region is the class given to the points that lie on these sides of the borders.
func (l *Learner) Region(_ Weights, sides Sides) int { return l.Data.classOf(sides) }

// Predict is the class given to any point, or NoClass, or SeveralClasses.
func (l *Learner) Predict(w Weights, point []float64) int {
	var firing Sides
	for unit, answer := range l.Answers(w, point) {
		if answer.Tie && l.Settings.AtZero == Zero {
			return NoClass
		}
		if answer.Output > 0 {
			firing |= 1 << unit
		}
	}
	return l.Data.classOf(firing)
}

// classOf finds the class that these outputs stand for.
func (d *Data) classOf(firing Sides) int {
	for class := range d.Classes {
		var code Sides
		for output := range d.Outputs() {
			if d.Fires(class, output) {
				code |= 1 << output
			}
		}
		if code == firing {
			return class
		}
	}
	if firing != 0 {
		return SeveralClasses
	}
	return NoClass
}
