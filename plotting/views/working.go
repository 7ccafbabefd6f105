package views

import (
	"cmp"
	"slices"

	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
)

// WorkingBlock sets out a piece of working.
func WorkingBlock(w explain.Working) plotting.TextBlock {
	block := plotting.TextBlock{{Text: w.Headline, Kind: plotting.Heading}, {Text: w.Given, Kind: plotting.Aside}}
	for _, line := range w.Lines {
		label := cmp.Or(line.Label, " ") // a line without one is indented like the rest
		block = append(block, plotting.Paragraph{Label: label, Text: line.BeforeValue(), Value: line.Value})
	}
	for _, note := range w.Notes {
		block = append(block, plotting.Paragraph{Text: note, Kind: plotting.Aside})
	}
	return slices.DeleteFunc(block, func(p plotting.Paragraph) bool { return p.Text == "" })
}
