package ui

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"perceptron-lab/model/i18n"
)

// useLanguage also tells Fyne, for its file browser. Fyne has no way to choose a language, but on Linux it
// reads a variable again whenever translations are added. Elsewhere the browser follows the system.
func useLanguage(language i18n.Language) {
	i18n.SetLanguage(language)
	_ = os.Setenv("LANGUAGE", language.Locale())                              // the name is valid
	_ = lang.AddTranslations(fyne.NewStaticResource("en.json", []byte("{}"))) // and so is the file
}
