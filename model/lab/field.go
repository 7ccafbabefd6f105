package lab

import (
	"slices"

	"perceptron-lab/model/explain"
)

// Field declares one setting. Flags, forms, examples and files all come from these.
type Field struct {
	Name        string
	Label, Help string // message ids
	Prompt      string // a message id for its empty text box
	Group       Group
	Applies     func(Settings) bool // whether a form should offer it; nil for always
	codec
}

// Group is the part of a form in which a setting stands.
type Group int

// The groups.
const (
	Basic Group = iota // on the first screen, or at the head of the form
	Training
	Convention
	Network
)

// FieldNamed finds a setting, or gives nil.
func FieldNamed(name string) *Field {
	i := slices.IndexFunc(Fields, func(f *Field) bool { return f.Name == name })
	if i < 0 {
		return nil
	}
	return Fields[i]
}

// InForce is a setting's text, with what the program chose in place of Auto.
func (f *Field) InForce(s Settings, snapshot *explain.Snapshot) string {
	s.Settings = snapshot.Resolved()
	return f.Get(s)
}
