package plotting

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Network is the network as the books draw it, with one step's values.
type Network struct{ *explain.Snapshot }

// node is a circle with its value in it, or the dots for those that have no room.
type node struct {
	at    vg.Point
	index int // −1 for the dots
}

// column spreads up to so many nodes down an area, leaving out the middle ones if they would crowd.
func column(count int, x vg.Length, area vg.Rectangle, pitch vg.Length) []node {
	shown := min(count, max(3, int(area.Size().Y/pitch)))
	nodes := make([]node, shown)
	for i := range nodes {
		nodes[i] = node{pt(x, area.Max.Y-area.Size().Y*(vg.Length(i)+0.5)/vg.Length(shown)), i}
	}
	if shown < count {
		nodes[shown-2].index, nodes[shown-1].index = -1, count-1
	}
	return nodes
}

func drawn(nodes []node) []node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n node) bool { return n.index < 0 })
}

// weightStyle shows a weight's size by thickness, and its sign by colour and dashes.
func (l *Theme) weightStyle(w, largest float64) draw.LineStyle {
	width := vg.Length(0.8 + 4*math.Abs(w)/max(largest, math.SmallestNonzeroFloat64))
	switch {
	case w > 0:
		return solid(l.Class(1), width)
	case w < 0:
		return dashed(l.Class(0), width, 9, 3)
	}
	return solid(l.Rule, 1)
}

func largest(lists [][]float64) (size float64) {
	for _, list := range lists {
		size = max(size, slices.Max(list), -slices.Min(list))
	}
	return size
}

// bubble is a rounded box around a text.
func (p pen) bubble(text string, at vg.Point, edge color.Color) {
	const radius = 13
	reach := pt(max(small.width(text)/2-radius+5, 0), 0)
	var path vg.Path
	path.Move(at.Add(reach).Sub(pt(0, radius)))
	path.Arc(at.Add(reach), radius, -math.Pi/2, math.Pi)
	path.Arc(at.Sub(reach), radius, math.Pi/2, math.Pi)
	path.Close()
	p.fill(path, p.Paper)
	p.stroke(path, solid(edge, 1.5))
	p.write(text, small, p.Ink, at, centre)
}

// thresholdBox is the step function.
func (p pen) thresholdBox(at vg.Point) {
	box := inset(vg.Rectangle{Min: at, Max: at}, -13).Path()
	p.fill(box, p.Paper)
	p.stroke(box, solid(p.Ink, 1.5))
	p.line(solid(p.Ink, 1.8), at.Add(pt(-8, -6)), at.Add(pt(0, -6)), at.Add(pt(0, 6)), at.Add(pt(8, 6)))
}

// value is a symbol with its number at this step, or alone at the start.
func (n Network) value(symbol string, of func() string) string {
	if n.Step.Number == 0 {
		return symbol
	}
	return symbol + " = " + of()
}

// Draw implements Picture.
func (n Network) Draw(c draw.Canvas, theme *Theme) {
	p := pen{c, theme}
	keys := legend{lineKey(i18n.T("positive weight"), theme.weightStyle(1, 2)), lineKey(i18n.T("negative weight"), theme.weightStyle(-1, 2))}
	area := inset(c.Rectangle, 8)
	if area.Size().Y > 170 {
		area.Min.Y += keys.height(area.Size().X)
		keys.draw(p, area.Min, area.Size().X)
	}
	across := func(share vg.Length) vg.Length { return area.Min.X + share*area.Size().X }
	inputs, units := column(n.Width, across(0.11), area, 32), column(n.Units, across(0.46), area, 44)
	threshold, end := across(0.73), area.Max.X
	if n.FeatureMap.Hidden != nil {
		inputs, units, threshold = column(n.Width, across(0.33), area, 32), column(n.Units, across(0.56), area, 44), across(0.78)
		n.drawHidden(p, column(len(n.FeatureMap.Hidden[0]), across(0.08), area, 32), inputs)
	}
	if n.Readout() == model.ByVote {
		units, threshold, end = column(n.Units, units[0].at.X-0.08*area.Size().X, area, 44), threshold-0.12*area.Size().X, across(0.8)
		n.drawVote(p, units, end, pt(across(0.92), (area.Min.Y+area.Max.Y)/2))
	}
	n.drawWeights(p, inputs, units)
	for _, input := range inputs {
		n.drawNode(p, input, func(i int) string {
			return n.value(n.InputSymbol(n.Learner, i), func() string { return n.Number(n.Step.X[i]) })
		})
	}
	for _, unit := range units {
		n.drawUnit(p, unit, threshold, end)
	}
	if n.Units == 1 {
		n.drawError(p, units[0].at, threshold, area)
	}
}

// drawHidden draws the fixed weights in grey, as they never learn.
func (n Network) drawHidden(p pen, features, hidden []node) {
	for _, feature := range features {
		for _, unit := range drawn(hidden)[1:] {
			if feature.index >= 0 {
				p.line(solid(p.Shade(0.35), 1), feature.at, unit.at)
			}
		}
		n.drawNode(p, feature, func(i int) string {
			return n.value(n.ExpandedSymbol(n.Learner, i), func() string { return n.Number(n.Expanded(n.Data.Row(n.Step.Row))[i]) })
		})
	}
	p.tag(i18n.T("fixed"), small, p.Faint, between(features[0].at, hidden[0].at, 0.5), centre)
}

func (n Network) drawVote(p pen, units []node, from vg.Length, at vg.Point) {
	for _, unit := range drawn(units) {
		p.line(solid(p.Ink, 1.5), pt(from, unit.at.Y), at)
	}
	p.bubble(explain.VoteName(n.Settings.Vote), at, p.Ink)
	if n.Step.Number > 0 {
		p.tag(n.ClassName(n.Step.Class), letters{14, true}, p.Ink, at.Add(pt(12, 26)), centre)
	}
}

func (n Network) drawWeights(p pen, inputs, units []node) {
	size := largest(n.Step.Before)
	for _, unit := range drawn(units) {
		for _, input := range drawn(inputs) {
			p.line(p.weightStyle(n.Shown(n.Step.Before[unit.index])[input.index], size), input.at, unit.at)
		}
	}
	for _, input := range drawn(inputs) {
		if n.Units == 1 && len(inputs) <= 5 && units[0].at.X-input.at.X > 105 {
			text := n.Weight(input.index) + " = " + n.Number(n.Shown(n.Step.Before[0])[input.index])
			p.tag(text, small, p.Ink, between(input.at, units[0].at, 0.52), centre)
		}
	}
}

func (n Network) drawNode(p pen, input node, text func(i int) string) {
	switch {
	case input.index < 0:
		p.write("…", small, p.Ink, input.at, centre)
	case input.index == 0 && n.Bias == explain.AsThreshold:
		p.bubble("−1", input.at, p.Faint)
	case input.index == 0:
		p.bubble("1", input.at, p.Faint)
	default:
		p.bubble(text(input.index), input.at, p.Ink)
	}
}

func (n Network) drawUnit(p pen, unit node, threshold, end vg.Length) {
	at, index := unit.at, ""
	if unit.index < 0 {
		p.write("…", small, p.Ink, at, centre)
		return
	} else if n.Units > 1 {
		index = explain.Subscript(unit.index + 1)
	}
	p.arrow(solid(p.Ink, 1.5), at, pt(threshold-13, at.Y))
	p.arrow(solid(p.Ink, 1.5), pt(threshold, at.Y), pt(end, at.Y))
	if n.Units > 1 && n.Step.Number > 0 && n.Step.Errors[unit.index] != 0 {
		p.halo(at, 18) // it learns from this point
	}
	p.bubble("Σ", at, p.Ink)
	p.thresholdBox(pt(threshold, at.Y))
	net := n.value(n.Net+index, func() string { return n.Number(n.Step.Activations[unit.index].Net) })
	output := n.value(n.Output+index, func() string { return n.OutputText(n.Learner, n.Step.Activations[unit.index].Output) })
	netAt, outputAt := pt((at.X+threshold)/2, at.Y+20), pt((threshold+end)/2+6, at.Y+20)
	p.write(net, letters{14, true}.shrunk(net, threshold-at.X), p.Ink, netAt, centre)
	p.write(output, letters{14, true}.shrunk(output, end-threshold-16), p.Ink, outputAt, centre)
	if n.Settings.Rule.Feedback == model.FromNet && n.Units == 1 {
		p.write(i18n.T("analogue"), small, p.Faint, netAt.Add(pt(0, 18)), centre)
		p.write(i18n.T("binary"), small, p.Faint, outputAt.Add(pt(0, 18)), centre)
	}
}

// drawError shows where the rule takes its error from: ADALINE before the threshold, the perceptron after it.
func (n Network) drawError(p pen, sum vg.Point, threshold vg.Length, area vg.Rectangle) {
	y, style := max(sum.Y-56, area.Min.Y+20), dashed(p.Alarm, 1.5, 4, 3)
	tap, caption := (threshold+area.Max.X)/2, i18n.T("taken after the threshold")
	if n.Settings.Rule.Feedback == model.FromNet {
		tap, caption = (sum.X+threshold)/2, i18n.T("taken before the threshold")
	}
	if n.Settings.Rule.Feedback == model.NoFeedback {
		caption = i18n.T("the output plays no part")
	} else {
		p.fill(circle(pt(tap, sum.Y), 3.5), p.Alarm)
		p.line(style, pt(tap, sum.Y), pt(tap, y))
	}
	p.line(style, pt(tap, y), pt(sum.X, y))
	p.arrow(style, pt(sum.X, y), pt(sum.X, sum.Y-14))
	text := n.value(n.ErrorFormula(n.Learner), func() string { return n.Number(n.Step.Errors[0]) })
	if n.Settings.Rule.Formula(&n.Settings).OnlyIfWrong {
		text = n.value(n.Error, func() string { return n.Number(n.Step.Errors[0]) })
	}
	middle := min(max(tap, sum.X+small.width(text)/2+18), area.Max.X-small.width(text)/2-8)
	p.bubble(text, pt(middle, y), p.Alarm)
	p.write(caption, small, p.Faint, pt(min(middle, area.Max.X-small.width(caption)/2), y-23), centre)
}
