package lab

import "encoding/json"

// Values are settings as text, by name: the form they take in flags, forms and files.
type Values map[string]string

// Auto is the text of a setting that is left to the program.
const Auto = "auto"

// meansAuto reports whether the text of an optional setting leaves it to the program.
func meansAuto(text string) bool { return text == Auto || text == "" }

// Has reports whether a setting is among the values.
func (v Values) Has(name string) bool {
	_, has := v[name]
	return has
}

// UnmarshalJSON also takes a number or a switch without quotation marks, as someone who edits a lab file may write it.
func (v *Values) UnmarshalJSON(text []byte) error {
	var written map[string]json.RawMessage
	err := json.Unmarshal(text, &written)
	*v = Values{}
	for name, raw := range written {
		var value string
		if notString := json.Unmarshal(raw, &value); notString != nil {
			value = string(raw)
		}
		(*v)[name] = value
	}
	return err
}
