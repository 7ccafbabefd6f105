package plotting

import "gonum.org/v1/plot/vg"

// largestRegions are those of a quadratic classifier whose largest score wins.
// The class can change only where the difference of two scores has a root.
type largestRegions struct {
	conicScores
	classifier Classifier
	area       vg.Rectangle

	// These are kept only for their memory.
	values []float64
	spans  []span
}

func (r *largestRegions) classAt(at vg.Point) int {
	r.values = r.values[:0]
	for i := range r.conicScores {
		r.values = append(r.values, r.conicScores[i].at(at))
	}
	return r.classifier.Class(r.values)
}

// lead is by how much one score exceeds another.
func (r *largestRegions) lead(of, over int) conic {
	return r.conicScores[of].minus(&r.conicScores[over])
}

// row goes from left to right. A span ends where another score next meets that of its class.
func (r *largestRegions) row(y vg.Length) []span {
	const nudge = 0.01 // past a meeting, so that the winner beyond it is clear
	r.spans = r.spans[:0]
	for x := r.area.Min.X; x < r.area.Max.X; {
		x += nudge
		class := r.classAt(pt(x, y))
		end := r.area.Max.X
		for rival := range r.conicScores {
			lead := r.lead(max(class, 0), rival)
			_, first, second := lead.rootsAt(y)
			for _, meeting := range [2]vg.Length{first, second} {
				if meeting > x {
					end = min(end, meeting)
				}
			}
		}
		r.spans = appendSpan(r.spans, end, class)
		x = end
	}
	return r.spans
}

// boundary is where two scores are equal and no other is larger.
func (r *largestRegions) boundary() (path vg.Path) {
	for first := range r.conicScores {
		for second := range first {
			equal := r.lead(first, second).trace(r.area)
			for i, part := range equal {
				if part.Type != vg.MoveComp {
					path = append(path, r.unbeatenPart(first, second, equal[i-1].Pos, part.Pos)...)
				}
			}
		}
	}
	return path
}

// unbeatenPart is the part of a segment on which no third score is above two equal ones.
// positivePart would give a path that doubles back, which fills the gaps of a dashed line.
func (r *largestRegions) unbeatenPart(first, second int, from, to vg.Point) vg.Path {
	for rival := range r.conicScores {
		if rival == first || rival == second {
			continue
		}
		lead := r.lead(first, rival)
		atFrom, atTo := lead.at(from), lead.at(to)
		switch {
		case atFrom < 0 && atTo < 0:
			return nil
		case atFrom < 0:
			from = zeroBetween(from, to, atFrom, atTo)
		case atTo < 0:
			to = zeroBetween(from, to, atFrom, atTo)
		}
	}
	return polyline(from, to)
}
