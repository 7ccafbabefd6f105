// Package words is the one way that text reaches a user. As in gettext, a
// message's id is its English text, so the code shows what the user will read.
package words

import (
	"errors"
	"fmt"
)

// T is the message with this id, its values filled in as by fmt.Sprintf.
func T(id string, values ...any) string { return fmt.Sprintf(Of(id), values...) }

// Of is the message for an id that is kept in a table or a data file.
func Of(id string) string { return id }

// N is the message for a count, which is its one value.
func N(count int, one, many string) string {
	if count == 1 {
		return fmt.Sprintf(Of(one), count)
	}
	return fmt.Sprintf(Of(many), count)
}

// Errorf is an error whose text is a message.
func Errorf(id string, values ...any) error { return fmt.Errorf(Of(id), values...) }

// Explain is an error's text. It translates the errors of package model, which knows no language.
func Explain(err error) string {
	var fault interface{ Message() (string, []any) }
	if !errors.As(err, &fault) {
		return err.Error()
	}
	id, values := fault.Message()
	return fmt.Sprintf(Of(id), values...)
}
