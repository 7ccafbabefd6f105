package plotting

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// signRegions are those of a quadratic classifier that goes by the signs of its scores.
// The class can change only at a root, so a row needs no samples.
type signRegions struct {
	conicScores
	classifier Classifier
	traits     Traits
	area       vg.Rectangle
	known      map[signs]int // the classifier's answers so far

	// These are kept only for their memory.
	roots []root
	spans []span
}

// signs has a bit for each score.
type signs struct {
	positive    uint64 // it is above the dead zone
	notNegative uint64 // it is in the dead zone, or above it
}

const mostSigns = 64

func (s signs) toggle(other signs) signs {
	return signs{positive: s.positive ^ other.positive, notNegative: s.notNegative ^ other.notNegative}
}

func bothBits(score int) signs { return signs{positive: 1 << score, notNegative: 1 << score} }

// root is a place in a row where some bits of the signs change.
type root struct {
	x       vg.Length
	changes signs
}

func newSignRegions(c Classifier, scores conicScores, area vg.Rectangle) *signRegions {
	return &signRegions{conicScores: scores, classifier: c, traits: c.Traits(), area: area, known: map[signs]int{}}
}

func (r *signRegions) class(s signs) int {
	if class, found := r.known[s]; found {
		return class
	}
	scores := make([]float64, len(r.conicScores))
	for i, score := range r.conicScores {
		isZeroEverywhere := score.isConstant() && score.c == 0
		if s.positive>>i&1 == 1 {
			scores[i] = math.Inf(1)
		} else if s.notNegative>>i&1 == 0 && !isZeroEverywhere {
			scores[i] = math.Inf(-1)
		}
	}
	r.known[s] = r.classifier.Class(scores)
	return r.known[s]
}

func (r *signRegions) row(y vg.Length) []span {
	r.roots = r.roots[:0]
	var now signs
	for i := range r.conicScores {
		score := &r.conicScores[i]
		if zone := r.traits.DeadZone; zone == 0 {
			now = now.toggle(r.addRoots(score, y, bothBits(i)))
		} else {
			upper, lower := score.shifted(zone), score.shifted(-zone)
			now = now.toggle(r.addRoots(&upper, y, signs{positive: 1 << i}))
			now = now.toggle(r.addRoots(&lower, y, signs{notNegative: 1 << i}))
		}
	}
	slices.SortFunc(r.roots, func(a, b root) int { return cmp.Compare(a.x, b.x) })

	r.spans = r.spans[:0]
	for _, root := range r.roots {
		r.spans = appendSpan(r.spans, root.x, r.class(now))
		now = now.toggle(root.changes)
	}
	r.spans = appendSpan(r.spans, r.area.Max.X, r.class(now))
	return r.spans
}

// addRoots notes where a conic changes sign in a row. It gives the conic's bits if it is positive at the left edge.
func (r *signRegions) addRoots(q *conic, y vg.Length, bits signs) (atLeft signs) {
	positive, first, second := q.rootsAt(y)
	for _, x := range [2]vg.Length{first, second} {
		if x <= r.area.Min.X {
			positive = !positive
		} else if x < r.area.Max.X {
			r.roots = append(r.roots, root{x: x, changes: bits})
		}
	}
	if positive {
		return bits
	}
	return signs{}
}

// boundary runs along the middle of a dead zone. Behind a vote or a hidden layer, it is only parts of the zero lines.
func (r *signRegions) boundary() (path vg.Path) {
	for i, score := range r.conicScores {
		zeroLine := score.trace(r.area)
		if r.traits.Decision == ByEverySign {
			path = append(path, zeroLine...)
		} else {
			path = r.appendDecidingParts(path, i, zeroLine)
		}
	}
	return path
}

// appendDecidingParts follows a score's zero line in short pieces, and keeps those where its sign decides the class.
func (r *signRegions) appendDecidingParts(path vg.Path, score int, zeroLine vg.Path) vg.Path {
	const longestPiece = 2
	drawing := false
	for i, part := range zeroLine {
		if part.Type == vg.MoveComp {
			drawing = false
			continue
		}
		from, to := zeroLine[i-1].Pos, part.Pos
		pieces := vg.Length(int(length(to.Sub(from))/longestPiece) + 1)
		for piece := vg.Length(0); piece < pieces; piece++ {
			decides := r.decidesAt(score, between(from, to, (piece+0.5)/pieces))
			end := between(from, to, (piece+1)/pieces)
			switch {
			case decides && drawing && piece > 0: // it goes straight on from the last piece
				path[len(path)-1].Pos = end
			case decides && drawing:
				path.Line(end)
			case decides:
				path.Move(between(from, to, piece/pieces))
				path.Line(end)
			}
			drawing = decides
		}
	}
	return path
}

// decidesAt reports whether the other sign of one score would give another class.
func (r *signRegions) decidesAt(score int, at vg.Point) bool {
	var here signs
	for i := range r.conicScores {
		if r.conicScores[i].at(at) > 0 {
			here = here.toggle(bothBits(i))
		}
	}
	return r.class(here) != r.class(here.toggle(bothBits(score)))
}
