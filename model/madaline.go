package model

import "math"

// Madaline is several ADALINEs that vote, trained by MADALINE rule I:
// when the vote is wrong, disturb the network as little as possible.
var Madaline = &Rule{
	Name:        "madaline",
	Title:       "MADALINE",
	Error:       adalineError,
	Formula:     adalineFormula,
	Stop:        StopAfterCleanEpoch,
	DefaultRate: SafeRate(1.5), // more than ADALINE's, as a step must carry a unit across its boundary
	Feedback:    FromNet,
	LayerErrors: madalineErrors,
	Votes:       true,
	Defaults: RuleDefaults{
		Standardize:  true, // only then does it solve XOR wherever the square lies
		ExerciseRate: func(*Settings) float64 { return 0.2 },
	},
	Texts: RuleTexts{
		ErrorNote:   "for just enough units to swing a wrong vote, those nearest to 0 first",
		Cycling:     madalineStuck,
		OutOfEpochs: madalineStuck,
		ProofNote: "That is about one unit. MADALINE has several lines and a vote, " +
			"so it may succeed where one line cannot; no theorem promises that it will.",
	},
}

const madalineStuck = "MADALINE can get stuck: try another seed, or more units."

// madalineErrors lets just enough units learn to swing a wrong vote.
func madalineErrors(s *Settings, step *Step) {
	wanted := step.Targets[0] > 0
	firing := firingUnits(step.Activations)
	step.Trained = 0
	for s.Vote.passes(firing, len(step.Activations)) != wanted {
		unit := nearestDissenter(s, step.Activations, firing, wanted)
		firing = firing.flip(unit)
		step.Trained = step.Trained.with(unit)
	}
	for unit := range step.Errors {
		if !step.Trained.Has(unit) {
			step.Errors[unit] = 0
		}
	}
}

// nearestDissenter is the unit on the wrong side whose net is nearest to its threshold: of equals, the first.
func nearestDissenter(s *Settings, activations []Activation, firing UnitMask, wanted bool) (nearest int) {
	least := math.Inf(1)
	for unit := range activations {
		distance := math.Abs(activations[unit].Net - s.Threshold())
		if firing.Has(unit) != wanted && distance < least*(1-relTolerance) {
			nearest = unit
			least = distance
		}
	}
	return nearest
}
