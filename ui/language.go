package ui

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"perceptron-lab/model/i18n"
)

const languagePreference = "language"

func (d *desk) languageItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, language := range i18n.Languages() {
		items = append(items, ticked(d.item(language.Name(), func() {
			i18n.SetLanguage(language)
			tellFyne(language)
			d.app.Preferences().SetString(languagePreference, string(language))
			d.player.SetDocument(d.doc)
			d.build()
		}), i18n.Current() == language))
	}
	return items
}

// tellFyne is for its file browser. Fyne has no way to choose a language, but on Linux it
// reads this variable again whenever translations are added. Elsewhere the browser follows the system.
func tellFyne(language i18n.Language) {
	_ = os.Setenv("LANGUAGE", language.Locale())                              // the name is valid
	_ = lang.AddTranslations(fyne.NewStaticResource("en.json", []byte("{}"))) // and so is the file
}
