package ui

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"perceptron-lab/assets/words"
)

const languagePreference = "language"

func (d *desk) languageItems() []*fyne.MenuItem {
	choose := func(name string, language words.Language) *fyne.MenuItem {
		return ticked(d.item(name, func() {
			words.Speak(language)
			tellFyne(language)
			d.app.Preferences().SetString(languagePreference, string(language))
			d.player.Restyle(d.doc)
			d.build()
		}), words.Spoken() == language)
	}
	return []*fyne.MenuItem{choose("English", words.English), choose("简体中文", words.Chinese)}
}

// tellFyne is for its file browser. Fyne has no way to choose a language, but on Linux it
// reads this variable again whenever translations are added. Elsewhere the browser follows the system.
func tellFyne(language words.Language) {
	_ = os.Setenv("LANGUAGE", map[words.Language]string{words.English: "en_US", words.Chinese: "zh_CN"}[language]) // the name is valid
	_ = lang.AddTranslations(fyne.NewStaticResource("en.json", []byte("{}")))                                      // and so is the file
}
