package model

import "slices"

const mostBuckets = 512

// Span is the least and greatest value over some epochs.
type Span struct{ Low, High float64 }

func (s Span) join(t Span) Span { return Span{min(s.Low, t.Low), max(s.High, t.High)} }

// Bucket sums up consecutive epochs.
type Bucket struct {
	Wrong   Span // points wrong at the epoch's end
	Updates Span
	MSE     Span // mean squared error at the epoch's end, if the rule has a Loss
}

func (b Bucket) join(c Bucket) Bucket {
	return Bucket{Wrong: b.Wrong.join(c.Wrong), Updates: b.Updates.join(c.Updates), MSE: b.MSE.join(c.MSE)}
}

// Curves is a run's history by epoch in bounded memory. When it is full,
// neighbouring buckets are joined, which keeps every peak and dip.
type Curves struct {
	Buckets []Bucket
	Width   int // epochs in a bucket
	Epochs  int
}

// add records the epoch that a trainer has just finished.
func (c *Curves) add(t *trainer) {
	point := func(v float64) Span { return Span{v, v} }
	bucket := Bucket{
		Wrong:   point(float64(t.Wrong(t.weights))),
		Updates: point(float64(t.tally.Updates)),
	}
	if t.Settings.Rule.Loss != NoLoss {
		bucket.MSE = point(t.MeanSquaredError(t.weights))
	}
	c.Width = max(c.Width, 1)
	if c.Epochs == mostBuckets*c.Width {
		for i := range mostBuckets / 2 {
			c.Buckets[i] = c.Buckets[2*i].join(c.Buckets[2*i+1])
		}
		c.Buckets = c.Buckets[:mostBuckets/2]
		c.Width *= 2
	}
	if at := c.Epochs / c.Width; at < len(c.Buckets) {
		c.Buckets[at] = c.Buckets[at].join(bucket)
	} else {
		c.Buckets = append(c.Buckets, bucket)
	}
	c.Epochs++
}

// Upto is a copy of the first so many epochs.
func (c *Curves) Upto(epochs int) Curves {
	epochs = min(epochs, c.Epochs)
	width := max(c.Width, 1)
	buckets := (epochs + width - 1) / width
	return Curves{Buckets: slices.Clone(c.Buckets[:buckets]), Width: width, Epochs: epochs}
}
