package lab

import (
	"fmt"
	"hash/crc32"

	"perceptron-lab/model"
)

// checks are checksums of the settings that a file's start and its choice were made for.
// They tell when someone has edited those settings in the file, and the edit must then win.
type checks struct {
	Start  uint32 `json:"start"`
	Chosen uint32 `json:"chosen"`
}

// These lists are part of the format: with other names, or in another order, no saved file would match its checks.
var (
	startSettings = []string{
		RuleSetting, WeightsSetting, SeedSetting, StandardizeSetting,
		AddSetting, HiddenSetting, HiddenWeightsSetting, UnitsSetting,
	}
	chosenSettings = []string{
		RuleSetting, BookSetting, RateSetting, ModeSetting, OrderSetting, WeightsSetting, StandardizeSetting,
		TargetsSetting, BiasRateSetting, FactorSetting, NormalizedSetting,
		AddSetting, HiddenSetting, HiddenWeightsSetting, UnitsSetting,
	}
)

func checksOf(settings Values) *checks {
	sum := func(names []string) uint32 {
		hash := crc32.NewIEEE()
		for _, name := range names {
			fmt.Fprintln(hash, settings[name])
		}
		return hash.Sum32()
	}
	return &checks{Start: sum(startSettings), Chosen: sum(chosenSettings)}
}

// withoutStale drops the start and the choice if they were made for other settings.
func (l fileLearner) withoutStale(data *model.Data, s model.Settings) fileLearner {
	if l.Checks == nil {
		if l.Start != nil && l.Start.looksStale(data, s) {
			l.Start = nil
		}
		return l
	}
	actual := checksOf(l.Settings)
	if actual.Start != l.Checks.Start {
		l.Start = nil
	}
	if actual.Chosen != l.Checks.Chosen {
		l.Chosen = nil
	}
	return l
}

// looksStale finds the usual edit in a version 1 file, which has no checks:
// the start is what the default seed gives, although the settings say otherwise.
func (f *fileStart) looksStale(data *model.Data, s model.Settings) bool {
	unedited := s
	unedited.Seed = model.Defaults().Seed
	unedited.Start = randomStart
	return f.Weights.Equal(unedited.StartWeights(data)) && !f.Weights.Equal(s.StartWeights(data))
}
