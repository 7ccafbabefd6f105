package plotting

import (
	"fmt"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Charts are a few charts that share a canvas.
type Charts []Chart

// ErrorCharts shows how each learner fares, epoch by epoch.
func ErrorCharts(snapshots []*explain.Snapshot, curves []model.Curves) Charts {
	now := 0.0
	for _, m := range snapshots {
		if step := m.Step; step.Number > 0 {
			now = max(now, float64(step.Epoch-1)+float64(step.InEpoch)/float64(step.EpochLength))
		}
	}
	chart := func(title string, whole bool, of func(model.Bucket) model.Span) Chart {
		c := Chart{Title: title, Whole: whole, Now: now}
		for _, history := range curves {
			spans := make([]model.Span, len(history.Buckets))
			for i, bucket := range history.Buckets {
				spans[i] = of(bucket)
			}
			c.Curves = append(c.Curves, Curve{spans, history.Width, history.Epochs})
		}
		return c
	}
	charts := Charts{
		chart(i18n.T("Points wrong after each epoch"), true, func(b model.Bucket) model.Span { return b.Wrong }),
		chart(i18n.T("Updates in each epoch"), true, func(b model.Bucket) model.Span { return b.Updates }),
	}
	squared, wanted := chart(i18n.T("Mean squared error after each epoch"), false, func(b model.Bucket) model.Span { return b.MSE }), false
	for i, m := range snapshots {
		if m.Settings.Rule.Loss != model.NoLoss {
			wanted = true
		} else {
			squared.Curves[i] = Curve{}
		}
	}
	if wanted {
		charts = append(Charts{squared}, charts...)
	}
	charts[0].Legend = len(snapshots) > 1
	return charts
}

// cell is the part of the canvas for chart i. Unless there is room to stack them, the last two stand side by side.
func (c Charts) cell(p pen, i int) pen {
	rows, paired := len(c), len(c) > 1 && p.Size().Y < 130*vg.Length(len(c))
	if paired {
		rows--
	}
	height := p.Size().Y / vg.Length(rows)
	p.Max.Y -= height * vg.Length(min(i, rows-1))
	p.Min.Y = p.Max.Y - height
	if paired && i == rows-1 {
		p.Max.X = p.Center().X
	} else if paired && i == rows {
		p.Min.X = p.Center().X
	}
	return p
}

func (c Charts) each(p pen, visit func(Chart, pen, *plot.Plot)) {
	for i, chart := range c {
		cell := c.cell(p, i)
		visit(chart, cell, chart.scales(chart.area(cell).Size()))
	}
}

// Draw implements Picture.
func (c Charts) Draw(canvas draw.Canvas, theme *Theme) {
	c.each(pen{canvas, theme}, Chart.drawStill)
	c.each(pen{canvas, theme}, Chart.drawMoving)
}

func (c Charts) render(r *Renderer, p pen) {
	content := ""
	c.each(p, func(chart Chart, _ pen, scales *plot.Plot) {
		content += fmt.Sprint(chart.Title, chart.Legend, scales.X.Max, scales.Y.Min, scales.Y.Max)
	})
	r.keep(p.Theme, content, func(p pen) { c.each(p, Chart.drawStill) })
	r.restore(p.Theme, nil)
	c.each(p, Chart.drawMoving)
}
