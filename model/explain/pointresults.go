package explain

import (
	"slices"

	"perceptron-lab/model/i18n"
)

// PointResults says what the weights after this step make of each of the first points.
func (s *Snapshot) PointResults() Working {
	const most = 16
	w := Working{Headline: wrongNow(len(s.WrongNow), s.Data.Rows())}
	w.Given = i18n.T("Type the weights above. Step or Run learns on from them.")
	if _, isLine := s.Line(s.Step.After); isLine {
		w.Given = i18n.T("Drag the line or its two handles, or type the weights above. " +
			"Step or Run learns on from them.")
	}
	for row := range min(s.Data.Rows(), most) {
		line := Line{Label: i18n.T("Point %d", row+1), Formula: s.Probe(s.Data.Row(row)), Separator: "   ", Value: "✓"}
		if slices.Contains(s.WrongNow, int32(row)) {
			line.Value = "✗ " + i18n.T("wrong")
		}
		w.Lines = append(w.Lines, line)
	}
	return w
}
