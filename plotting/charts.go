package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Charts are a few charts that share a canvas.
type Charts []Chart

// Draw implements Picture.
func (c Charts) Draw(canvas draw.Canvas, theme *Theme) {
	p := painter{canvas, theme}
	frames := c.frames(p.Rectangle)
	frames.draw(p)
	c.drawCurves(p, frames)
}

func (c Charts) render(r *Renderer, p painter) {
	frames := c.frames(p.Rectangle)
	r.drawBackground(frames, nil, p.Theme)
	c.drawCurves(p, frames)
}

func (c Charts) drawCurves(p painter, frames chartFrames) {
	for i, chart := range c {
		chart.drawCurves(p.within(frames[i].area), frames[i].scales)
	}
}

// chartFrames are the background of some Charts.
type chartFrames []chartFrame

func (c Charts) frames(canvas vg.Rectangle) chartFrames {
	frames := make(chartFrames, len(c))
	for i, chart := range c {
		frames[i] = chart.frame(c.cell(canvas, i))
	}
	return frames
}

func (frames chartFrames) draw(p painter) {
	for _, frame := range frames {
		frame.draw(p)
	}
}

// cell is the part of the canvas for chart i. Unless there is room to stack them, the last two stand side by side.
func (c Charts) cell(canvas vg.Rectangle, i int) vg.Rectangle {
	const leastHeight = 130
	rows := len(c)
	sideBySide := rows > 1 && canvas.Size().Y < leastHeight*vg.Length(rows)
	if sideBySide {
		rows--
	}
	height := canvas.Size().Y / vg.Length(rows)
	cell := canvas
	cell.Max.Y -= height * vg.Length(min(i, rows-1))
	cell.Min.Y = cell.Max.Y - height
	middle := (cell.Max.X-cell.Min.X)/2 + cell.Min.X
	if sideBySide && i == rows-1 {
		cell.Max.X = middle
	} else if sideBySide && i == rows {
		cell.Min.X = middle
	}
	return cell
}
