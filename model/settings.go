package model

import "cmp"

// Mode says when a change is applied to the weights.
type Mode string

// The modes.
const (
	Online    Mode = "online"     // at once
	BatchSum  Mode = "batch-sum"  // added up, on the epoch's last step
	BatchMean Mode = "batch-mean" // averaged, on the epoch's last step
)

// Form is the way a book writes the perceptron's error.
type Form string

// The forms.
const (
	Difference Form = "difference"
	Label      Form = "label"
)

// Targets is the pair of numbers that stand for the two classes.
type Targets string

// The kinds of target.
const (
	Bipolar Targets = "bipolar" // −1 and +1
	Binary  Targets = "binary"  // 0 and 1
)

// Value is the number for the positive or the negative class.
func (t Targets) Value(positive bool) float64 {
	switch {
	case positive:
		return 1
	case t == Binary:
		return 0
	}
	return -1
}

// AtZero is a unit's output for a point on its boundary.
type AtZero string

// The outputs on the boundary.
const (
	Positive AtZero = "positive"
	Negative AtZero = "negative"
	Zero     AtZero = "zero" // neither class, so always a mistake
)

// Optional is a setting that the user may leave to the program.
type Optional[T any] struct {
	Value T
	Given bool
}

// Given is an Optional that the user has set.
func Given[T any](value T) Optional[T] { return Optional[T]{value, true} }

// Or is the given value, or else the fallback.
func (o Optional[T]) Or(fallback T) T {
	if o.Given {
		return o.Value
	}
	return fallback
}

// Start says where the weights begin: at Typed if there are any, else at zero or at random.
type Start struct {
	Zero  bool
	Typed Weights
}

// Settings and data together decide a run completely. What they leave open gets a
// plain value here, unless package auto has first chosen one to suit the data.
type Settings struct {
	Rule        *Rule
	Rate        Optional[float64]
	BiasRate    Optional[float64] // 0 freezes the bias
	Mode        Mode
	Order       Order
	Start       Optional[Start]
	Seed        uint64
	Epochs      Optional[int]
	Tolerance   float64 // ε, the goal for the mean squared error
	NoEarlyStop bool

	// ByBook is set when the conventions are a textbook's.
	ByBook bool
	// StopOnRunningError ends ADALINE's run where version 1 lab files and format 1 lessons
	// have it end: when the epoch's running error is under ε, or the weights hardly move.
	StopOnRunningError bool

	Form        Form
	Targets     Targets
	AtZero      AtZero
	DeadZone    float64
	Factor      float64
	Normalized  bool
	Pocket      bool
	Standardize Optional[bool]

	Add           Extras
	Hidden        int     // fixed threshold units
	HiddenWeights Weights // theirs, or nil for random ones
	Voters        int     // the units of a rule that votes
	Vote          Vote
}

// Defaults are the settings that hold until the user changes them.
func Defaults() Settings {
	return Settings{
		Rule: Perceptron, Mode: Online, Seed: 1, Tolerance: 0.01,
		Form: Difference, Targets: Bipolar, AtZero: Positive, Factor: 1, Voters: 2, Vote: Or,
	}
}

// EpochLimit is the most epochs that a run takes.
func (s Settings) EpochLimit() int { return s.Epochs.Or(cmp.Or(s.Rule.Defaults.Epochs, 1000)) }

// Starting is the start weights' setting, with the rule's own choice filled in.
func (s Settings) Starting() Start { return s.Start.Or(Start{Zero: s.Rule.Defaults.ZeroStart}) }

// Standardizes reports whether the network sees standardised features. Extra inputs repair
// XOR reliably only then, but typed weights are meant for the features as they are.
func (s Settings) Standardizes() bool {
	wanted := s.Add != 0 || s.Rule.Defaults.Standardize
	typed := s.Starting().Typed != nil || s.HiddenWeights != nil
	return s.Standardize.Or(wanted && !typed)
}

// UsesSeed reports whether anything in the run is random.
func (s Settings) UsesSeed() bool {
	randomStart := !s.Starting().Zero && s.Starting().Typed == nil
	return randomStart || s.Order.Kind == Shuffle || (s.Hidden > 0 && s.HiddenWeights == nil)
}

// BiasFrozen reports whether w₀ keeps its start value.
func (s Settings) BiasFrozen() bool { return s.BiasRate.Given && s.BiasRate.Value == 0 }

// Threshold is the net at which the class changes. A rule that aims net itself
// at targets of 0 and 1 decides half way between them.
func (s *Settings) Threshold() float64 {
	if s.Rule.Feedback == FromNet && s.Targets == Binary {
		return 0.5
	}
	return 0
}

// Check refuses settings that make no sense together, or do not fit the data.
func (s Settings) Check(data *Data) error {
	if s.AtZero == Zero && s.Targets == Binary {
		return errorf("output 0 at net = 0 cannot go with 0/1 targets, where 0 is a class: " +
			"use ±1 targets or another output at net = 0")
	}
	units, width := s.Shape(data)
	return cmp.Or(
		s.checkRule(data),
		s.Order.check(data.Rows()),
		s.checkFeatureMap(data),
		s.Starting().Typed.check(units, width),
	)
}

func (s Settings) checkRule(data *Data) error {
	if s.Normalized && s.Rule.Feedback != FromNet {
		return errorf("the normalised step belongs to ADALINE: choose that rule or turn it off")
	}
	if s.Rule.Votes && data.Outputs() > 1 {
		return errorf("MADALINE's vote gives one answer, so it takes two classes: " +
			"choose another rule, or keep two classes")
	}
	if f := s.Rule.Smooth; f != nil && f.Targets != s.Targets {
		return errorf("this rule's output runs from %v to 1, so those must be the targets", f.Targets.Value(false))
	}
	return nil
}

// Shape is the number of units that learn, and of weights in each.
func (s Settings) Shape(data *Data) (units, width int) {
	units = data.Outputs()
	if s.Rule.Votes {
		units = s.Voters
	}
	if s.Hidden > 0 {
		return units, 1 + s.Hidden
	}
	return units, s.expandedWidth(data)
}
