package i18n

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"perceptron-lab/assets"
)

// Language is a two-letter code. Each but English has a file of that name under messages.
type Language string

// The languages that other code has reason to name.
const (
	English Language = "en"
	Chinese Language = "zh" // Simplified
)

//go:embed messages/*.toml
var files embed.FS

// catalog is one of those files.
type catalog struct {
	Name     string            // of the language, in that language
	Locale   string            // such as zh_CN
	Messages map[string]string // by their English text
}

// catalogs reads each file only when it is first needed.
var catalogs = func() map[Language]func() catalog {
	all := map[Language]func() catalog{
		English: func() catalog { return catalog{Name: "English", Locale: "en_US"} },
	}
	for _, language := range translations() {
		all[language] = sync.OnceValue(func() catalog {
			text, _ := files.ReadFile("messages/" + string(language) + ".toml") // it is built in
			return assets.Decode[catalog](string(text))
		})
	}
	return all
}()

func translations() (languages []Language) {
	paths, _ := fs.Glob(files, "messages/*.toml") // the pattern is valid
	for _, file := range paths {
		languages = append(languages, Language(strings.TrimSuffix(path.Base(file), ".toml")))
	}
	return languages
}

// Languages lists English and then every translation.
func Languages() []Language { return append([]Language{English}, translations()...) }

// LanguageOf is the nearest to a locale such as zh-CN.
func LanguageOf(locale string) Language {
	for _, language := range translations() {
		if strings.HasPrefix(strings.ToLower(locale), string(language)) {
			return language
		}
	}
	return English
}

// Name is what its speakers call a language.
func (l Language) Name() string { return catalogs[l]().Name }

// Locale is the language as the system names it, such as zh_CN.
func (l Language) Locale() string { return catalogs[l]().Locale }

var current atomic.Pointer[Language]

// SetLanguage chooses one of Languages for all messages from now on.
func SetLanguage(language Language) { current.Store(&language) }

// Current is the language in use.
func Current() Language {
	if language := current.Load(); language != nil {
		return *language
	}
	return English
}

func currentCatalog() catalog { return catalogs[Current()]() }
