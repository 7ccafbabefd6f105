package model

// samples are rows as a network sees them: inputs in, targets out.
// Training and scoring read rows only through Inputs and Target.
type samples struct {
	x       []float64 // row after row, x₀ = 1 first
	width   int
	class   []uint8
	targets [][]float64 // by unit, then class
}

// samplesOf takes any rows through the learner's feature map, which stays as it was fitted.
func (l *Learner) samplesOf(data *Data) samples {
	s := samples{width: l.Width, class: data.Class}
	s.x = make([]float64, 0, data.Rows()*l.Width)
	for row := range data.Rows() {
		s.x = l.appendInputs(s.x, data.Row(row))
	}
	s.targets = NewWeights(l.Units, len(data.Classes))
	for unit, targets := range s.targets {
		for class := range targets {
			targets[class] = l.Settings.Targets.Value(data.Fires(class, unit))
		}
	}
	return s
}

// Inputs is what the learning layer sees of a row, x₀ = 1 first.
func (s *samples) Inputs(row int) []float64 { return s.x[row*s.width:][:s.width:s.width] }

// Target is the d of a unit for a row.
func (s *samples) Target(unit, row int) float64 { return s.targets[unit][s.class[row]] }
