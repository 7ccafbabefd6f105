// Package i18n is the one way that text reaches a user. As in gettext, a
// message's id is its English text, so the code shows what the user will read.
package i18n

import (
	"cmp"
	"fmt"
)

// T is the message with this id, its values filled in as by fmt.Sprintf.
func T(id string, values ...any) string { return fmt.Sprintf(Lookup(id), values...) }

// Lookup is the message for an id that is kept in a table or a data file.
func Lookup(id string) string { return cmp.Or(currentCatalog().Messages[id], id) }

// N is the message for a count, which is its one value. A language that has no singular translates only many.
func N(count int, one, many string) string {
	messages := currentCatalog().Messages
	hasSingular := messages[one] != "" || messages[many] == ""
	if count == 1 && hasSingular {
		return T(one, count)
	}
	return T(many, count)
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
		if err, ok := value.(translatable); ok {
			values[i] = translate(err)
		}
	}
	return fmt.Errorf(Lookup(id), values...)
}

// translatable is an error of package model, which knows no language.
type translatable interface{ Message() (string, []any) }

func translate(err translatable) error {
	id, values := err.Message()
	return fmt.Errorf(Lookup(id), values...)
}

// ErrorText is an error's text.
func ErrorText(err error) string { return Errorf("%w", err).Error() }
