// Package words is the one way that text reaches a user. As in gettext, a
// message's id is its English text, so the code shows what the user will read.
package words

import (
	_ "embed" // for go:embed
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"perceptron-lab/assets"
)

// Language is one that the program speaks.
type Language string

// The languages.
const (
	English Language = "en"
	Chinese Language = "zh" // Simplified
)

// LanguageOf is the nearest to a locale such as zh-CN.
func LanguageOf(locale string) Language {
	if strings.HasPrefix(strings.ToLower(locale), string(Chinese)) {
		return Chinese
	}
	return English
}

//go:embed zh.toml
var chineseText string

var (
	chinese   = sync.OnceValue(func() map[string]string { return assets.Decode[map[string]string](chineseText) })
	inChinese atomic.Bool
)

// Speak sets the language of all messages from now on.
func Speak(language Language) { inChinese.Store(language == Chinese) }

// Spoken is the language in use.
func Spoken() Language {
	if inChinese.Load() {
		return Chinese
	}
	return English
}

// T is the message with this id, its values filled in as by fmt.Sprintf.
func T(id string, values ...any) string { return fmt.Sprintf(Of(id), values...) }

// Of is the message for an id that is kept in a table or a data file.
func Of(id string) string {
	if inChinese.Load() && chinese()[id] != "" {
		return chinese()[id]
	}
	return id
}

// N is the message for a count, which is its one value. Chinese has no singular.
func N(count int, one, many string) string {
	if count == 1 && !inChinese.Load() {
		return fmt.Sprintf(one, count)
	}
	return fmt.Sprintf(Of(many), count)
}

// Shorten is a user's text in at most so many letters, the last of which shows if it was cut.
func Shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}

// Errorf is an error whose text is a message.
func Errorf(id string, values ...any) error {
	for i, value := range values {
		if fault, ok := value.(fault); ok {
			values[i] = translate(fault)
		}
	}
	return fmt.Errorf(Of(id), values...)
}

// fault is an error of package model, which knows no language.
type fault interface{ Message() (string, []any) }

func translate(f fault) error {
	id, values := f.Message()
	return fmt.Errorf(Of(id), values...)
}

// Explain is an error's text.
func Explain(err error) string { return Errorf("%w", err).Error() }
