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
	application := newApplication(about)
	language := i18n.Current()
	if saved := application.Preferences().String(languageKey); saved != "" && !options.LanguageChosen {
		language = i18n.LanguageOf(saved)
	}
	useLanguage(language)

	autosaveFolder := filepath.Join(application.Storage().RootURI().Path(), "unsaved")
	w := newMainWindow(application, about, options, post, autosaveFolder)
	closeWorkspace := sync.OnceFunc(w.workspace.Close)
	defer closeWorkspace()
	w.window.SetOnClosed(func() {
		// On a busy machine Fyne 2.7 can lose its own last event as it stops, and then Run never returns.
		time.AfterFunc(3*time.Second, func() {
			closeWorkspace()
			os.Exit(0)
		})
	})
	w.paints.onFirstPaint = func() {
		startuplog.End()
		if options.SaveAs != "" {
			save := func() { w.Report(w.workspace.Saver.SaveAs(options.SaveAs)) }
			post(func() { w.Do(save) }) // not in the middle of a paint
		}
	}
	w.window.Show()
	if !startuplog.Logged(noOpenGLLog) { // or else it would run on with no window
		application.Run()
	}
}

func newApplication(about assets.About) fyne.App {
	icon := fyne.NewStaticResource("icon.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{
		ID:         about.ID,
		Name:       about.Name,
		Version:    about.Version,
		Icon:       icon,
		Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.NewWithID(about.ID)
	application.SetIcon(icon)
	return application
}

// post runs a function on Fyne's goroutine, and never at once, as fyne.Do would before the event loop has begun.
func post(f func()) { go fyne.Do(f) }
