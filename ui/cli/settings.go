package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/pflag"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
)

// addSettingFlags adds a flag for each of the learner's settings.
func addSettingFlags(flags *pflag.FlagSet) {
	for _, field := range lab.Fields {
		switch {
		case field.Switch:
			flags.Bool(field.Name, false, field.Help)
		case field.Typed:
			flags.String(field.Name, "", field.Help)
		default:
			flags.String(field.Name, "", field.Help+": "+field.ChoiceList())
		}
	}
	// This sets --standardize, so that the later of the two holds, as with any flag that is given twice.
	// Then the flags that a verdict advises can just be added to a command.
	flags.BoolFunc("no-standardize", "use the features as they are", func(text string) error {
		given, err := strconv.ParseBool(text)
		if err != nil || !given {
			return err
		}
		return flags.Set(lab.StandardizeSetting, "false")
	})
}

// givenSettings holds only the flags that were given, so that the rest keep what the example or file says.
func givenSettings(flags *pflag.FlagSet) lab.Values {
	values := lab.Values{}
	for _, field := range lab.Fields {
		if flag := flags.Lookup(field.Name); flag.Changed {
			values[field.Name] = flag.Value.String()
		}
	}
	return values
}

// withFlagName names a bad setting by its flag, in place of its label in the window.
func withFlagName(err error) error {
	if bad, isSetting := errors.AsType[*lab.SettingError](err); isSetting {
		return i18n.Errorf("--%s: %w", bad.Field.Name, bad.Err)
	}
	return err
}
