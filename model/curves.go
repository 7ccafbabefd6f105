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
	MSE     Span // ADALINE's mean squared error at the epoch's end
}

func (b Bucket) join(c Bucket) Bucket {
	return Bucket{b.Wrong.join(c.Wrong), b.Updates.join(c.Updates), b.MSE.join(c.MSE)}
}

// Curves is a run's history by epoch in bounded memory. When it is full,
// neighbouring buckets are joined, which keeps every peak and dip.
type Curves struct {
	Buckets []Bucket
	Width   int // epochs in a bucket
	Epochs  int
}

func (c *Curves) add(w *trainer, epoch int) {
	point := func(v float64) Span { return Span{v, v} }
	bucket := Bucket{
		Wrong:   point(float64(w.Wrong(w.weights))),
		Updates: point(float64(w.tally.Updates)),
	}
	if w.Settings.Rule == Adaline {
		bucket.MSE = point(w.MeanSquaredError(w.weights))
	}
	c.Width = max(c.Width, 1)
	if c.Epochs == mostBuckets*c.Width {
		for i := range mostBuckets / 2 {
			c.Buckets[i] = c.Buckets[2*i].join(c.Buckets[2*i+1])
		}
		c.Buckets, c.Width = c.Buckets[:mostBuckets/2], 2*c.Width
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
	epochs, width := min(epochs, c.Epochs), max(c.Width, 1)
	return Curves{slices.Clone(c.Buckets[:(epochs+width-1)/width]), width, epochs}
}
