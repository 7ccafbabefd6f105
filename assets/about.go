package assets

import "github.com/BurntSushi/toml"

// About is the program's name and version.
type About struct{ Name, ID, Version string }

// ReadAbout takes them from the text of FyneApp.toml.
func ReadAbout(fyneApp string) About {
	return Decode[struct{ Details About }](fyneApp).Details
}

// Decode reads a built-in TOML file. Those are tested, so a fault in one is a panic.
func Decode[T any](text string) (value T) {
	if _, err := toml.Decode(text, &value); err != nil {
		panic(err)
	}
	return value
}
