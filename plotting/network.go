package plotting

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model/i18n"
)

// Network is the network as the books draw it, with one step's values.
type Network struct {
	Features *Layer // what feeds a fixed hidden layer, whose outputs are then the Inputs; nil if there is none
	Inputs   Layer
	Units    []Unit

	WeightLabel func(input int) string    // of a lone unit's weight
	Activation  func(net float64) float64 // nil for a step

	NetNote, OutputNote string // stand above a lone unit's net and output

	Vote     *Vote     // nil unless the units have one output between them
	Feedback *Feedback // nil to leave it out
}

// Layer is a column of nodes, of which the first is the bias's. Only those that have room are asked for a label.
type Layer struct {
	Nodes int
	Label func(node int) string
}

// Unit is a sum with an activation after it.
type Unit struct {
	Weights     []float64 // one for each input
	Net, Output string
	Learns      bool // it stands out
}

// Vote joins the units' outputs.
type Vote struct {
	Name   string
	Result string // empty for none
}

// networkLayout is where the parts of a Network stand.
type networkLayout struct {
	area                    vg.Rectangle
	features, inputs, units []node
	activationX, outputX    vg.Length // the box, and the tip of the arrow that leaves it
	vote                    vg.Point
}

func (n Network) layOut(area vg.Rectangle) *networkLayout {
	const nodeSpacing, unitSpacing = 32, 44
	width := area.Size().X
	across := func(share vg.Length) vg.Length { return area.Min.X + share*width }
	l := &networkLayout{area: area, activationX: across(0.73), outputX: area.Max.X}
	inputsX := across(0.11)
	unitsX := across(0.46)
	if n.Features != nil {
		l.features = nodeColumn(n.Features.Nodes, across(0.08), area, nodeSpacing)
		inputsX = across(0.33)
		unitsX = across(0.56)
		l.activationX = across(0.78)
	}
	if n.Vote != nil {
		unitsX -= 0.08 * width
		l.activationX -= 0.12 * width
		l.outputX = across(0.8)
		l.vote = pt(across(0.92), (area.Min.Y+area.Max.Y)/2)
	}
	l.inputs = nodeColumn(n.Inputs.Nodes, inputsX, area, nodeSpacing)
	l.units = nodeColumn(len(n.Units), unitsX, area, unitSpacing)
	return l
}

// Draw implements Picture.
func (n Network) Draw(c draw.Canvas, theme *Theme) {
	p := painter{c, theme}
	area := inset(c.Rectangle, 8)
	if area.Size().Y > 170 {
		entries := legend{
			{text: i18n.T("positive weight"), symbol: lineSymbol(theme.weightStyle(1, 2))},
			{text: i18n.T("negative weight"), symbol: lineSymbol(theme.weightStyle(-1, 2))},
		}
		area.Min.Y += entries.height(area.Size().X)
		entries.draw(p, area.Min, area.Size().X)
	}
	l := n.layOut(area)
	if n.Features != nil {
		n.drawFixedLayer(p, l)
	}
	if n.Vote != nil {
		n.drawVote(p, l)
	}
	n.drawWeights(p, l)
	for _, input := range l.inputs {
		n.Inputs.drawNode(p, input)
	}
	for _, unit := range l.units {
		n.drawUnit(p, l, unit)
	}
	if n.Feedback != nil {
		n.Feedback.draw(p, l)
	}
}

func (t *Theme) weightColour(w float64) color.RGBA {
	if w < 0 {
		return t.Class(0)
	}
	return t.Class(1)
}

// weightStyle shows a weight's size by thickness, and its sign by colour and dashes.
func (t *Theme) weightStyle(w, largest float64) draw.LineStyle {
	width := vg.Length(0.8 + 4*math.Abs(w)/max(largest, math.SmallestNonzeroFloat64))
	switch {
	case w > 0:
		return solid(t.weightColour(w), width)
	case w < 0:
		return dashed(t.weightColour(w), width, 9, 3)
	}
	return solid(t.Rule, 1)
}

func largestSize(weights []float64) (size float64) {
	for _, w := range weights {
		size = max(size, math.Abs(w))
	}
	return size
}

// drawFixedLayer draws its weights in grey, as they never learn.
func (n Network) drawFixedLayer(p painter, l *networkLayout) {
	hidden := withoutEllipsis(l.inputs)[1:] // the bias's node has no inputs
	for _, feature := range l.features {
		if feature.index != ellipsis {
			for _, unit := range hidden {
				p.line(solid(p.Shade(0.35), 1), feature.at, unit.at)
			}
		}
		n.Features.drawNode(p, feature)
	}
	p.label(i18n.T("fixed"), smallText, p.Faint, between(l.features[0].at, l.inputs[0].at, 0.5), alignCentre)
}

func (n Network) drawVote(p painter, l *networkLayout) {
	for _, unit := range withoutEllipsis(l.units) {
		p.line(solid(p.Ink, 1.5), pt(l.outputX, unit.at.Y), l.vote)
	}
	p.bubble(n.Vote.Name, smallText, l.vote, p.Ink)
	if n.Vote.Result != "" {
		p.label(n.Vote.Result, boldText(14), p.Ink, l.vote.Add(pt(12, 26)), alignCentre)
	}
}

func (n Network) drawWeights(p painter, l *networkLayout) {
	largest := 0.0
	for _, unit := range n.Units {
		largest = max(largest, largestSize(unit.Weights))
	}
	inputs := withoutEllipsis(l.inputs)
	for _, unit := range withoutEllipsis(l.units) {
		for _, input := range inputs {
			p.line(p.weightStyle(n.Units[unit.index].Weights[input.index], largest), input.at, unit.at)
		}
	}
	sum := l.units[0].at
	labelsFit := len(n.Units) == 1 && len(l.inputs) <= 5 && sum.X-inputs[0].at.X > 105
	if labelsFit {
		for _, input := range inputs {
			p.label(n.WeightLabel(input.index), smallText, p.Ink, between(input.at, sum, 0.52), alignCentre)
		}
	}
}

func (n Network) drawUnit(p painter, l *networkLayout, node node) {
	if node.index == ellipsis {
		p.ellipsis(node.at)
		return
	}
	unit := n.Units[node.index]
	sum := node.at
	box := pt(l.activationX, sum.Y)
	p.arrow(solid(p.Ink, 1.5), sum, pt(box.X-nodeRadius, sum.Y))
	p.arrow(solid(p.Ink, 1.5), box, pt(l.outputX, sum.Y))
	if unit.Learns {
		p.halo(sum, 18)
	}
	p.bubble("Σ", smallText, sum, p.Ink)
	p.activationBox(box, n.Activation)

	netAt := pt((sum.X+box.X)/2, sum.Y+20)
	outputAt := pt((box.X+l.outputX)/2+6, sum.Y+20)
	p.text(unit.Net, boldText(14).shrinkToFit(unit.Net, box.X-sum.X), p.Ink, netAt, alignCentre)
	p.text(unit.Output, boldText(14).shrinkToFit(unit.Output, l.outputX-box.X-16), p.Ink, outputAt, alignCentre)
	p.text(n.NetNote, smallText, p.Faint, netAt.Add(pt(0, 18)), alignCentre)
	p.text(n.OutputNote, smallText, p.Faint, outputAt.Add(pt(0, 18)), alignCentre)
}
