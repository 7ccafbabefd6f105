package widgets

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// Shorten cuts a name of the user's to the letters that a control has room for.
func Shorten(name string, most int) string { return i18n.Shorten(explain.Printable(name), most) }

// ClassLabel is a class's name on a button.
func (k *Kit) ClassLabel(snapshot *explain.Snapshot, class int) string {
	name := snapshot.ClassName(class)
	isWord := func(name string) bool { return utf8.RuneCountInString(name) > 2 }
	switch {
	case k.Narrow():
		return Shorten(name, 6)
	case slices.ContainsFunc(snapshot.Data.Classes, isWord):
		return Shorten(name, 12)
	}
	return i18n.T("Class %s", name)
}

var flagHint = regexp.MustCompile(` ?\(--[^)]*\)`)

// WithoutFlags drops a message's hints for the command line, such as "(--rate)".
func WithoutFlags(text string) string { return flagHint.ReplaceAllString(text, "") }

// ErrorSentence is an error's text with a capital and a full stop, and without its hints for the command line.
func ErrorSentence(err error) string {
	text := WithoutFlags(i18n.ErrorText(err))
	first, size := utf8.DecodeRuneInString(text)
	firstWord, _, _ := strings.Cut(text, " ")
	isFileName := strings.Contains(firstWord, ".")
	if first < utf8.RuneSelf && !isFileName {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".。？…", last) {
		text = i18n.T("%s.", text)
	}
	return text
}
