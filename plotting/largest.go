package plotting

import (
	"math"

	"gonum.org/v1/plot/vg"

	"perceptron-lab/model"
)

// Where each class has an output of its own, a place belongs to the class with the largest net there.

func (q *conic) minus(other *conic) conic {
	return conic{q.origin, q.c - other.c, q.x - other.x, q.y - other.y, q.xy - other.xy, q.xx - other.xx, q.yy - other.yy}
}

// largestAt is the unit with the largest net at a place: of equals the first, unless a tie gives no class.
func (r *regions) largestAt(at vg.Point) int {
	best, most, tied := 0, math.Inf(-1), false
	for unit := range r.borders {
		net := r.borders[unit].at(at)
		if net > most {
			best, most, tied = unit, net, false
		} else if net == most {
			tied = true
		}
	}
	if tied && r.abstains {
		return model.NoClass
	}
	return best
}

// rowByLargest goes from left to right. A span ends where another net next meets that of its class.
func (r *regions) rowByLargest(y vg.Length) []span {
	const nudge = 0.01 // past a crossing, so that the winner beyond it is clear
	r.spans = r.spans[:0]
	for x := r.area.Min.X; x < r.area.Max.X; {
		x += nudge
		class := r.largestAt(pt(x, y))
		end := r.area.Max.X
		for rival := range r.borders {
			lead := r.borders[max(class, 0)].minus(&r.borders[rival])
			_, first, second := lead.along(y)
			for _, meeting := range [2]vg.Length{first, second} {
				if meeting > x {
					end = min(end, meeting)
				}
			}
		}
		r.addSpan(span{end, class})
		x = end
	}
	return r.spans
}

// boundaryByLargest is where two nets are equal and no other is larger.
func (r *regions) boundaryByLargest() (path vg.Path) {
	for first := range r.borders {
		for second := range first {
			lead := r.borders[first].minus(&r.borders[second])
			equal := lead.trace(r.area)
			for i, part := range equal {
				if part.Type != vg.MoveComp {
					path = append(path, chain(r.unbeaten(first, second, equal[i-1].Pos, part.Pos)...)...)
				}
			}
		}
	}
	return path
}

// unbeaten is the part of a segment on which no third unit's net is above that of two equal ones.
// positivePart would give a path that doubles back, which fills the gaps of a dashed line.
func (r *regions) unbeaten(first, second int, from, to vg.Point) []vg.Point {
	for rival := range r.borders {
		if rival == first || rival == second {
			continue
		}
		lead := r.borders[first].minus(&r.borders[rival])
		atFrom, atTo := lead.at(from), lead.at(to)
		switch share := vg.Length(atFrom / (atFrom - atTo)); {
		case atFrom < 0 && atTo < 0:
			return nil
		case atFrom < 0:
			from = between(from, to, share)
		case atTo < 0:
			to = between(from, to, share)
		}
	}
	return []vg.Point{from, to}
}
