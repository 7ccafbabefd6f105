package plotting

// NoClass is the answer of a classifier that gives none.
const NoClass = -1

// Classifier is all that the plane knows of a network.
type Classifier interface {
	// Scores is a new slice of the numbers that decide the class at a point, such as each unit's net.
	Scores(x, y float64) []float64
	// Class is the class that some scores stand for, or NoClass. It does not keep the slice.
	Class(scores []float64) int
	// Traits is what the classifier promises of itself. If in doubt, give the zero value.
	Traits() Traits
}

// Traits are promises that let a classifier be drawn exactly and quickly. Without them it is sampled on a grid,
// which draws any boundary, but takes longer and may miss a region under 5 points across.
type Traits struct {
	Quadratic bool // every score is a polynomial in x and y of degree 2 at most
	Decision  Decision
	DeadZone  float64 // in a decision by signs, a score within this of zero counts as zero
}

// Decision is how scores become a class.
type Decision int

// The kinds of decision. Where only signs count, Class may be asked about scores of +Inf, 0 and −Inf.
const (
	AnyDecision Decision = iota
	BySigns              // only the signs count, as in a vote or a layer of threshold units
	ByEverySign          // and a change of any one sign changes the answer, as with independent outputs
	ByLargest            // there is a score for each class, and the largest wins
)
