package views

import (
	"slices"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
)

// errorCharts show how each learner fares, epoch by epoch.
func (s *Scene) errorCharts() plotting.Charts {
	var charts plotting.Charts
	if slices.ContainsFunc(s.Snapshots, hasLoss) {
		title := i18n.T("Mean squared error after each epoch")
		loss := s.chart(title, func(b *model.Bucket) model.Span { return b.MSE })
		for trial, snapshot := range s.Snapshots {
			if !hasLoss(snapshot) {
				loss.Curves[trial] = plotting.Curve{}
			}
		}
		charts = append(charts, loss)
	}
	wrong := s.chart(i18n.T("Points wrong after each epoch"), func(b *model.Bucket) model.Span { return b.Wrong })
	wrong.Whole = true
	updates := s.chart(i18n.T("Updates in each epoch"), func(b *model.Bucket) model.Span { return b.Updates })
	updates.Whole = true
	charts = append(charts, wrong, updates)
	charts[0].Legend = len(s.Snapshots) > 1
	return charts
}

func hasLoss(snapshot *explain.Snapshot) bool { return snapshot.Settings.Rule.Loss != model.NoLoss }

// chart has a curve of one quantity for each learner.
func (s *Scene) chart(title string, quantity func(*model.Bucket) model.Span) plotting.Chart {
	chart := plotting.Chart{Title: title, Now: s.epochsDone()}
	for _, history := range s.Curves {
		spans := make([]plotting.Span, len(history.Buckets))
		for i := range spans {
			spans[i] = plotting.Span(quantity(&history.Buckets[i]))
		}
		chart.Curves = append(chart.Curves, plotting.Curve{Spans: spans, Width: history.Width, Epochs: history.Epochs})
	}
	return chart
}

// epochsDone counts parts of an epoch too. Of two learners, it is that of the one ahead.
func (s *Scene) epochsDone() (epochs float64) {
	for _, snapshot := range s.Snapshots {
		if step := &snapshot.Step; step.Number > 0 {
			epochs = max(epochs, float64(step.Epoch-1)+float64(step.InEpoch)/float64(step.EpochLength))
		}
	}
	return epochs
}
