package explain

import (
	"slices"

	"perceptron-lab/assets/words"
)

// RollCall says what the weights after this step make of each of the first points.
func (m *Moment) RollCall() Working {
	const most = 16
	w := Working{Headline: wrongNow(len(m.WrongNow), m.Data.Rows())}
	w.Given = words.T("Type the weights above. Step or Run learns on from them.")
	if _, isLine := m.Line(m.Step.After); isLine {
		w.Given = words.T("Drag the line or its two handles, or type the weights above. Step or Run learns on from them.")
	}
	for row := range min(m.Data.Rows(), most) {
		line := Line{Label: words.T("Point %d", row+1), Formula: m.Probe(m.Data.Row(row)), Joint: "   ", Value: "✓"}
		if slices.Contains(m.WrongNow, int32(row)) {
			line.Value = "✗ " + words.T("wrong")
		}
		w.Lines = append(w.Lines, line)
	}
	return w
}
