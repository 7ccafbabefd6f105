package lab

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

const (
	maxSeed     = 1<<32 - 1
	maxEpochs   = 1_000_000_000
	maxDecimals = 10
)

func hasLoss(s Settings) bool { return s.Rule.Loss != model.NoLoss }

func votes(s Settings) bool { return s.Rule.Votes }

func mistakeDriven(s Settings) bool { return s.Rule.MistakeDriven }

func learnsFromNet(s Settings) bool { return s.Rule.Feedback == model.FromNet }

func hasThresholdUnits(s Settings) bool { return s.Rule.Smooth == nil }

func hasHiddenUnits(s Settings) bool { return s.Hidden > 0 }

// Fields lists the settings, in the order in which they are applied.
var Fields = []*Field{
	{
		Name:  RuleSetting,
		Label: "Rule",
		Help:  "the learning rule",
		codec: ruleCodec(),
	},
	{
		Name:  BookSetting,
		Label: "Book",
		Help:  "the conventions and symbols of a textbook",
		codec: choiceCodec(func(s *Settings) *string { return &s.Book }, bookChoices()),
	},
	{
		Name:  RateSetting,
		Label: "Rate",
		Help:  "the learning rate (default: 0.1; for ADALINE, one that suits the data)",
		codec: optionalCodec(func(s *Settings) *model.Optional[float64] { return &s.Settings.Rate }, positiveSyntax),
	},
	{
		Name:  ModeSetting,
		Label: "Updates",
		Help:  "when changes are applied",
		Group: Training,
		codec: choiceCodec(func(s *Settings) *model.Mode { return &s.Mode }, []Choice{
			{Value: "online", Label: "Online: after each point"},
			{Value: "batch-sum", Label: "Batch: an epoch's sum"},
			{Value: "batch-mean", Label: "Batch: an epoch's mean"},
		}),
	},
	{
		Name:  OrderSetting,
		Label: "Order",
		Help: "cyclic, mixed (the classes take turns), shuffle, or rows such as 2,3,4,1 with ; between epochs " +
			"(default: to suit the data)",
		Prompt: "or rows, such as 2, 3, 4, 1",
		Group:  Training,
		codec: textCodec(func(s *Settings) *model.Order { return &s.Order }, orderSyntax).offering([]Choice{
			{Value: "cyclic", Label: "Rows in turn"},
			{Value: "mixed", Label: "Mixed: the classes take turns"},
			{Value: "shuffle", Label: "Shuffled each epoch"},
		}),
	},
	{
		Name:  WeightsSetting,
		Label: "Start weights",
		Help:  "random, zero, or w0,w1,w2 with ; between units",
		Group: Training,
		codec: optionalCodec(func(s *Settings) *model.Optional[model.Start] { return &s.Start }, startSyntax).
			offering([]Choice{
				{Value: randomWeights, Label: "Random, from the seed"},
				{Value: zeroWeights, Label: "All zero"},
			}),
	},
	{
		Name:  SeedSetting,
		Label: "Seed",
		Help:  "decides all that is random (default 1)",
		Group: Training,
		codec: textCodec(func(s *Settings) *uint64 { return &s.Seed }, wholeSyntax[uint64](0, maxSeed)),
	},
	{
		Name:  EpochsSetting,
		Label: "Epoch limit",
		Help:  "the most epochs to run (default: 1000, or more for a run that is sure to end)",
		Group: Training,
		codec: optionalCodec(func(s *Settings) *model.Optional[int] { return &s.Epochs }, wholeSyntax(1, maxEpochs)),
	},
	{
		Name:    ToleranceSetting,
		Label:   "Error goal ε",
		Help:    "ADALINE has converged when its mean squared error is under this (default 0.01)",
		Group:   Training,
		Applies: hasLoss,
		codec:   textCodec(func(s *Settings) *float64 { return &s.Tolerance }, notNegativeSyntax),
	},
	{
		Name:  NoEarlyStopSetting,
		Label: "Run every epoch",
		Help:  "run every epoch; only overflow ends the run sooner",
		Group: Training,
		codec: switchCodec(func(s *Settings) *bool { return &s.NoEarlyStop }, boolSyntax),
	},
	{
		Name:  PocketSetting,
		Label: "Keep the best line in a pocket",
		Help:  "also keep the weights with the fewest wrong rows",
		Group: Training,
		codec: switchCodec(func(s *Settings) *bool { return &s.Pocket }, boolSyntax),
	},
	{
		Name:  StandardizeSetting,
		Label: "Standardise the inputs",
		Help:  "give each feature mean 0 and deviation 1 (default: if their own units would stand in the way)",
		Group: Training,
		codec: switchCodec(
			func(s *Settings) *model.Optional[bool] { return &s.Standardize },
			optionalSyntax(boolSyntax),
		),
	},
	{
		Name:    TargetsSetting,
		Label:   "Targets",
		Help:    "the numbers that stand for the two classes",
		Group:   Convention,
		Applies: hasThresholdUnits,
		codec: choiceCodec(func(s *Settings) *model.Targets { return &s.Targets }, []Choice{
			{Value: "bipolar", Label: "−1 and +1"},
			{Value: "binary", Label: "0 and 1"},
		}),
	},
	{
		Name:    FormSetting,
		Label:   "Error",
		Help:    "how the perceptron's error is written",
		Group:   Convention,
		Applies: mistakeDriven,
		codec: choiceCodec(func(s *Settings) *model.Form { return &s.Form }, []Choice{
			{Value: "difference", Label: "Target minus output"},
			{Value: "label", Label: "The class's sign, if wrong"},
		}),
	},
	{
		Name:  AtZeroSetting,
		Label: "On the line",
		Help:  "the output at net = 0",
		Group: Convention,
		codec: choiceCodec(func(s *Settings) *model.AtZero { return &s.AtZero }, []Choice{
			{Value: "positive", Label: "Output is the positive class"},
			{Value: "negative", Label: "Output is the negative class"},
			{Value: "zero", Label: "Output is 0, always wrong"},
		}),
	},
	{
		Name:  DeadZoneSetting,
		Label: "Dead zone",
		Help:  "a net within this of 0 counts as 0",
		Group: Convention,
		codec: textCodec(func(s *Settings) *float64 { return &s.Settings.DeadZone }, notNegativeSyntax),
	},
	{
		Name:  BiasSetting,
		Label: "Bias",
		Help:  "how w0 is shown; --weights, JSON and CSV always hold w0",
		Group: Convention,
		codec: choiceCodec(func(s *Settings) *explain.BiasStyle { return &s.Bias }, []Choice{
			{Value: "w0", Label: "A weight w₀, with x₀ = 1"},
			{Value: "b", Label: "A bias b"},
			{Value: "threshold", Label: "A threshold θ = −w₀"},
		}),
	},
	{
		Name:   BiasRateSetting,
		Label:  "Bias rate",
		Help:   "the rate of w0, which 0 freezes (default: the rate)",
		Prompt: "the same as the rate; 0 freezes it",
		Group:  Convention,
		codec: optionalCodec(
			func(s *Settings) *model.Optional[float64] { return &s.Settings.BiasRate },
			notNegativeSyntax,
		),
	},
	{
		Name:  FactorSetting,
		Label: "Factor",
		Help:  "multiplies every change, as the 2 in some books' LMS (default 1)",
		Group: Convention,
		codec: textCodec(func(s *Settings) *float64 { return &s.Factor }, positiveSyntax),
	},
	{
		Name:    NormalizedSetting,
		Label:   "Divide each step by ‖x‖²",
		Help:    "normalised LMS: divide each step by the input's squared length",
		Group:   Convention,
		Applies: learnsFromNet,
		codec:   switchCodec(func(s *Settings) *bool { return &s.Normalized }, boolSyntax),
	},
	{
		Name:   DecimalsSetting,
		Label:  "Decimals",
		Help:   "how many decimals are shown; the run itself is never rounded",
		Prompt: "4, or more for small numbers",
		Group:  Convention,
		codec: optionalCodec(
			func(s *Settings) *model.Optional[int] { return (*model.Optional[int])(&s.Decimals) },
			wholeSyntax(0, maxDecimals),
		),
	},
	{
		Name:   AddSetting,
		Label:  "Extra inputs",
		Help:   "extra inputs: any of x1*x2,x1^2,x2^2",
		Prompt: "any of x1*x2, x1^2, x2^2",
		Group:  Network,
		codec:  textCodec(func(s *Settings) *model.Extras { return &s.Add }, extrasSyntax),
	},
	{
		Name:  HiddenSetting,
		Label: "Hidden units",
		Help:  "the number of fixed random threshold units",
		Group: Network,
		codec: textCodec(func(s *Settings) *int { return &s.Hidden }, wholeSyntax(0, model.MaxUnits)),
	},
	{
		Name:    HiddenWeightsSetting,
		Label:   "Their weights",
		Help:    "the hidden units' weights, written like --weights",
		Prompt:  "random; or such as -0.5, 1, 1; -1.5, 1, 1",
		Group:   Network,
		Applies: hasHiddenUnits,
		codec:   textCodec(func(s *Settings) *model.Weights { return &s.HiddenWeights }, hiddenWeightsSyntax),
	},
	{
		Name:    UnitsSetting,
		Label:   "ADALINEs",
		Help:    "how many units MADALINE has (default 2)",
		Group:   Network,
		Applies: votes,
		codec:   textCodec(func(s *Settings) *int { return &s.Voters }, wholeSyntax(1, model.MaxUnits)),
	},
	{
		Name:    VoteSetting,
		Label:   "Vote",
		Help:    "MADALINE's output",
		Group:   Network,
		Applies: votes,
		codec: choiceCodec(func(s *Settings) *model.Vote { return &s.Vote }, []Choice{
			{Value: "or", Label: "OR: any unit fires"},
			{Value: "and", Label: "AND: all fire"},
			{Value: "majority", Label: "Majority: over half fire"},
		}),
	},
}
