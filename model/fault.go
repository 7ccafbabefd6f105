package model

import "fmt"

// fault is an error that keeps its English format apart from its values, so
// that it can be translated without this package knowing any language.
type fault struct {
	format string
	args   []any
}

func errorf(format string, args ...any) error { return fault{format, args} }

func (f fault) Error() string { return fmt.Sprintf(f.format, f.args...) }

// Message gives the message id and its values.
func (f fault) Message() (string, []any) { return f.format, f.args }
