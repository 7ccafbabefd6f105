package plotarea

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/plotting"
)

// grip is the part of the line that is held, while the line is moved by hand: handle 0 or 1, or one of these.
type grip int

const (
	noGrip    grip = -1
	wholeLine grip = 2
)

// How near the pointer must be, in pixels.
const (
	handleReach = 14
	lineReach   = 8
)

func (p *plane) gripAt(at vg.Point) grip {
	if p.picture.Handles == nil {
		return noGrip
	}
	var handles [2]vg.Point
	for i, handle := range p.picture.Handles {
		handles[i] = p.viewport().Place(handle[0], handle[1])
		if isNear(handles[i], at, handleReach) {
			return grip(i)
		}
	}
	// The cross product is the pointer's distance from the line, times the length of along.
	along := handles[1].Sub(handles[0])
	toHandle := handles[0].Sub(at)
	cross := toHandle.X*along.Y - toHandle.Y*along.X
	if cross*cross < lineReach*lineReach*along.Dot(along) {
		return wholeLine
	}
	return noGrip
}

func (p *plane) dragLine(to vg.Point) error {
	dx, dy := p.dragged(to)
	handles := slices.Clone(p.gesture.handles)
	for i, handle := range handles {
		if p.gesture.grip == grip(i) || p.gesture.grip == wholeLine {
			handles[i] = plotting.Point{handle[0] + dx, handle[1] + dy}
		}
	}
	if handles[0] == handles[1] {
		return nil
	}
	twoPixelsX, twoPixelsY := p.dragged(p.gesture.start.Add(vg.Point{X: 2, Y: 2}))
	line := lineThrough(handles[0], handles[1], min(twoPixelsX, twoPixelsY))
	if err := p.actions.Editor.DragLine(line); err != nil {
		return err
	}
	p.draggedHandles = handles
	return nil
}

// lineThrough is the line from a to b, positive on the left, in round numbers that put it within about the tolerance.
func lineThrough(a, b plotting.Point, tolerance float64) model.Line {
	w1, w2 := a[1]-b[1], b[0]-a[0]
	larger := max(math.Abs(w1), math.Abs(w2))
	twoDecimals := explain.Decimals(model.Given(2))
	w1, w2 = twoDecimals.Round(w1/larger), twoDecimals.Round(w2/larger)

	w0 := -(w1*(a[0]+b[0]) + w2*(a[1]+b[1])) / 2 // through the middle of a and b
	step := model.RoundDown(tolerance)
	return model.Line{W0: explain.Clean(step * math.Round(w0/step)), W1: w1, W2: w2}
}
