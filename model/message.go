package model

import "fmt"

// Message is English text that a user will read. It is also the id under which
// package i18n finds the translation, so this package need not know any language.
type Message string

// messageError is an error that keeps its message apart from its values, so that it can be translated.
type messageError struct {
	format string
	values []any
}

func errorf(format string, values ...any) error { return messageError{format, values} }

func (e messageError) Error() string { return fmt.Sprintf(e.format, e.values...) }

// Message gives the message id and its values.
func (e messageError) Message() (string, []any) { return e.format, e.values }
