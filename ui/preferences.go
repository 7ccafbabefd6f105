package ui

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"perceptron-lab/model/i18n"
	"perceptron-lab/plotting"
	"perceptron-lab/ui/widgets"
)

// preferences are what the program remembers from one start to the next.
type preferences struct{ store fyne.Preferences }

const (
	darkKey     = "dark"
	zoomKey     = "text-size"
	languageKey = "language"
	folderKey   = "folder"
	recentKey   = "recent"
)

func (p preferences) style() widgets.Style {
	zoom := float32(p.store.FloatWithFallback(zoomKey, 1))
	style := widgets.Style{Theme: plotting.Light, Zoom: widgets.NearestZoom(zoom)} // the better one on a projector
	if p.store.Bool(darkKey) {
		style.Theme = plotting.Dark
	}
	return style
}

func (p preferences) setDark(dark bool) { p.store.SetBool(darkKey, dark) }

func (p preferences) setZoom(zoom float32) { p.store.SetFloat(zoomKey, float64(zoom)) }

func (p preferences) setLanguage(language i18n.Language) {
	p.store.SetString(languageKey, string(language))
}

// Folder implements dialogs.Folders.
func (p preferences) Folder() string {
	home, _ := os.UserHomeDir() // with none, the working folder serves
	return p.store.StringWithFallback(folderKey, home)
}

// SetFolder implements dialogs.Folders.
func (p preferences) SetFolder(folder string) { p.store.SetString(folderKey, folder) }

func (p preferences) recentPaths() []string { return p.store.StringList(recentKey) }

func (p preferences) rememberPath(path string) {
	const mostRecent = 8
	path, _ = filepath.Abs(path) // it fails only when the working folder has gone
	others := slices.DeleteFunc(slices.Clone(p.recentPaths()), func(other string) bool { return other == path })
	recent := append([]string{path}, others...)
	p.store.SetStringList(recentKey, recent[:min(len(recent), mostRecent)])
	p.SetFolder(filepath.Dir(path))
}
