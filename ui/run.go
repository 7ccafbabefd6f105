//go:build cgo

package ui

import (
	"os"
	"path/filepath"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"perceptron-lab/assets"
	"perceptron-lab/assets/words"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/quiet"
)

// Run opens the window, and returns when it is closed.
func Run(about assets.About, launch lab.Launch) error {
	return withDisplay(func() { run(about, launch) })
}

func run(about assets.About, launch lab.Launch) {
	icon := fyne.NewStaticResource("icon.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{
		ID: about.ID, Name: about.Name, Version: about.Version, Icon: icon, Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.NewWithID(about.ID)
	application.SetIcon(icon)
	if saved := application.Preferences().String(languagePreference); saved != "" && !launch.LanguageChosen {
		words.Speak(words.LanguageOf(saved))
	}
	tellFyne(words.Spoken())
	d := newDesk(application, about, launch, fyne.Do, filepath.Join(application.Storage().RootURI().Path(), "unsaved"))
	closeDesk := sync.OnceFunc(d.close)
	defer closeDesk()
	d.window.SetOnClosed(func() {
		// On a busy machine Fyne 2.7 can lose its own last event as it stops, and then Run never returns.
		time.AfterFunc(3*time.Second, func() {
			closeDesk()
			os.Exit(0)
		})
	})
	d.onFirstPaint = quiet.End
	d.window.Show()
	if !quiet.Logged(noOpenGLLog) { // or else it would run on with no window
		application.Run()
	}
}
