package explain

import (
	"slices"

	"perceptron-lab/model/i18n"
)

// PointResults says what the weights after this step make of each of the first points.
func (m *Snapshot) PointResults() Working {
	const most = 16
	w := Working{Headline: wrongNow(len(m.WrongNow), m.Data.Rows())}
	w.Given = i18n.T("Type the weights above. Step or Run learns on from them.")
	if _, isLine := m.Line(m.Step.After); isLine {
		w.Given = i18n.T("Drag the line or its two handles, or type the weights above. Step or Run learns on from them.")
	}
	for row := range min(m.Data.Rows(), most) {
		line := Line{Label: i18n.T("Point %d", row+1), Formula: m.Probe(m.Data.Row(row)), Joint: "   ", Value: "✓"}
		if slices.Contains(m.WrongNow, int32(row)) {
			line.Value = "✗ " + i18n.T("wrong")
		}
		w.Lines = append(w.Lines, line)
	}
	return w
}
