package plotting

import "gonum.org/v1/plot/vg"

// regions is a classifier as it looks through a viewport.
type regions interface {
	// row lists the classes at a height, from left to right. The spans are valid until the next call.
	row(y vg.Length) []span
	// boundary is where the answer changes.
	boundary() vg.Path
	// levelCurve is where one of the scores has a value.
	levelCurve(score int, level float64) curve
	// scores is how many the classifier has.
	scores() int
}

// curve is a line of any shape. Tracing a conic takes time, so it is put off until the curve is drawn.
type curve interface {
	trace(area vg.Rectangle) vg.Path
}

// regionsOf takes a fast way only where the classifier promises what that way needs.
func regionsOf(c Classifier, v *Viewport) regions {
	traits := c.Traits()
	if !traits.Quadratic || traits.Decision == AnyDecision {
		return newSampledRegions(c, v)
	}
	scores := conicScores(fitConics(v, c.Scores))
	switch {
	case traits.Decision == ByLargest:
		return &largestRegions{conicScores: scores, classifier: c, area: v.Area}
	case len(scores) <= mostSigns:
		return newSignRegions(c, scores, v.Area)
	}
	return newSampledRegions(c, v)
}

// conicScores are the scores of a quadratic classifier.
type conicScores []conic

func (s conicScores) levelCurve(score int, level float64) curve { return s[score].shifted(level) }

func (s conicScores) scores() int { return len(s) }

// span is a stretch of a row in one class. It begins where the last one ends.
type span struct {
	end   vg.Length
	class int
}

// appendSpan joins the new span to the last one, if that has the same class.
func appendSpan(spans []span, end vg.Length, class int) []span {
	if last := len(spans) - 1; last >= 0 && spans[last].class == class {
		spans = spans[:last]
	}
	return append(spans, span{end: end, class: class})
}
