package model

import "slices"

// Rules lists every rule. The flags, the menus and the lab files offer these, in this order.
var Rules = []*Rule{
	Perceptron,
	Adaline,
	Hebb,
	Madaline,
}

// Rule is a learning rule: Δw = η·e·x, with its own idea of the error e.
//
// No other code asks which rule it has, only what these fields say. docs/new-rule.md shows how to add one.
type Rule struct {
	// Every rule fills in these.
	Name        string  // in flags and files: lower case, with no spaces
	Title       Message // for people
	Error       func(s *Settings, d, net, y float64) float64
	Formula     func(s *Settings) Formula // writes down what Error works out
	Stop        func(end *EpochEnd) Status
	DefaultRate func(l *Learner) float64

	// The rest may be left out.
	Smooth   *ActivationFunction // nil for a threshold unit
	Feedback Feedback
	Loss     Loss

	// LayerErrors is for units that learn together. It gets a step with each unit's
	// own Error filled in, and may change its Errors and Trained.
	LayerErrors func(s *Settings, step *Step)

	// Votes gives the network Settings.Voters units (the flag --units), whose outputs are joined in one vote.
	Votes bool

	// MistakeDriven says that a wrong point is added to or subtracted from the
	// weights, and a right one changes nothing. The convergence theorem then holds.
	MistakeDriven bool

	// FastPath allows the optimisations in fastpath.go. They need threshold units that each learn
	// alone, and an error that is either d − net or does not depend on net.
	FastPath bool

	Defaults RuleDefaults
	Texts    RuleTexts
}

// Formula is a rule's error as a book writes it.
type Formula struct {
	// Text has {d}, {net} and {y} where the book's symbols, or a step's numbers, are to stand.
	// It is written with +, −, ·, /, ², |…|, brackets and functions such as exp(…),
	// as in "({d} − {y})·(1 − {y}²)".
	Text string

	// OnlyIfWrong says that e is 0 when the output is right, whatever the text.
	OnlyIfWrong bool
}

// Feedback is what a rule compares with the target.
type Feedback int

// The kinds of feedback.
const (
	FromOutput Feedback = iota // y, after the activation
	FromNet                    // net, before the threshold; too high a rate then makes the weights blow up
	NoFeedback                 // nothing: the rule never looks at what the unit did
)

// Loss is what a rule makes small. With one, the table, the curves and the verdict give the mean squared error.
type Loss int

// The losses.
const (
	NoLoss       Loss = iota // the rule only tries to get the points right
	LeastSquares             // (d − net)², whose least possible value can be calculated
	OutputError              // (d − y)², for a smooth unit
)

// RuleDefaults are what a rule would like where the user has not chosen.
type RuleDefaults struct {
	Epochs      int  // the limit, if not 1000
	ZeroStart   bool // in place of random weights
	Standardize bool // whatever the data

	// ExerciseRate is η on a worksheet. Left out, it is 1 or 0.5.
	ExerciseRate func(s *Settings) float64
}

// RuleTexts are sentences that only suit one rule. Where one is left out, a general one is used, or none.
type RuleTexts struct {
	Summary     Message // what it learns from, in a few words
	ErrorNote   Message // follows the error's formula
	Converged   Message
	Cycling     Message
	OutOfEpochs Message // with points still wrong
	ProofNote   Message // follows a proof about one unit
}

// RuleNamed finds a rule in the list, or gives nil.
func RuleNamed(name string) *Rule {
	at := slices.IndexFunc(Rules, func(r *Rule) bool { return r.Name == name })
	if at < 0 {
		return nil
	}
	return Rules[at]
}

func (r *Rule) String() string { return r.Name }

// errors fills in each unit's error, once a step has its targets and activations.
func (r *Rule) errors(s *Settings, step *Step) {
	for unit := range step.Activations {
		a := &step.Activations[unit]
		d := step.Targets[unit]
		net := a.sum.snappedTo(d) // so that a net which hits its target on paper has no error here either
		step.Errors[unit] = r.Error(s, d, net, a.Output)
	}
	step.Trained = allUnits
	if r.LayerErrors != nil {
		r.LayerErrors(s, step)
	}
}
