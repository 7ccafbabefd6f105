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
	"perceptron-lab/model/i18n"
	"perceptron-lab/ui/launch"
	"perceptron-lab/ui/startuplog"
)

// Run opens the window, and returns when it is closed.
func Run(about assets.About, options launch.Options) error {
	return withDisplay(func() { run(about, options) })
}

func run(about assets.About, options launch.Options) {
	icon := fyne.NewStaticResource("icon.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{
		ID: about.ID, Name: about.Name, Version: about.Version, Icon: icon, Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.NewWithID(about.ID)
	application.SetIcon(icon)
	if saved := application.Preferences().String(languagePreference); saved != "" && !options.LanguageChosen {
		i18n.SetLanguage(i18n.LanguageOf(saved))
	}
	tellFyne(i18n.Current())
	d := newDesk(application, about, options, fyne.Do, filepath.Join(application.Storage().RootURI().Path(), "unsaved"))
	closeDesk := sync.OnceFunc(d.close)
	defer closeDesk()
	d.window.SetOnClosed(func() {
		// On a busy machine Fyne 2.7 can lose its own last event as it stops, and then Run never returns.
		time.AfterFunc(3*time.Second, func() {
			closeDesk()
			os.Exit(0)
		})
	})
	d.onFirstPaint = startuplog.End
	d.window.Show()
	if !startuplog.Logged(noOpenGLLog) { // or else it would run on with no window
		application.Run()
	}
}
