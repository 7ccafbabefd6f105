package cli

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"perceptron-lab/assets"
)

// publishedCase is a run whose figures are in print. They are in testdata/published.toml.
type publishedCase struct {
	Name   string
	Table  string // empty for Iris
	Args   string
	Expect []expectation
}

// expectation is the value of one field of train's JSON.
type expectation struct {
	Field  string
	Trace  string // the kind of trace whose entries have the field, or empty for a field of the result
	At     []int  // which entries, from 1, or nil for all
	Is     string // as JSON
	Within float64
}

// uciIris is the copy behind the published figures: the UCI repository's, with its mistakes in rows 35 and 38.
func uciIris() string {
	const mistakenRow = "4.9,3.1,1.5,0.1,setosa"
	lines := strings.Split(assets.Iris, "\n")
	lines[35] = mistakenRow
	lines[38] = mistakenRow
	withoutHeader := strings.Join(lines[1:], "\n")
	return strings.NewReplacer(",s", ",Iris-s", ",v", ",Iris-v").Replace(withoutHeader)
}

func TestPublishedExamples(t *testing.T) {
	var file struct{ Case []publishedCase }
	_, err := toml.DecodeFile("testdata/published.toml", &file)
	must(t, err)
	for _, c := range file.Case {
		t.Run(c.Name, func(t *testing.T) {
			table := cmp.Or(c.Table, uciIris())
			for _, expected := range c.Expect {
				result := runJSON(t, table, "train - "+c.Args+" --trace="+cmp.Or(expected.Trace, "none"))
				expected.check(t, result)
			}
		})
	}
}

func (e expectation) check(t *testing.T, result jsonObject) {
	const rounding = 1e-9
	var want any
	must(t, json.Unmarshal([]byte(e.Is), &want))
	got := e.valueIn(result)
	if !jsonMatches(got, want, e.Within+rounding) {
		t.Errorf("%s %s is %v, want %v", e.Trace, e.Field, got, want)
	}
}

func (e expectation) valueIn(result jsonObject) any {
	if e.Trace == "" {
		return result[e.Field]
	}
	var all []any
	for _, entry := range result["trace"].([]any) {
		all = append(all, entry.(map[string]any)[e.Field])
	}
	if e.At == nil {
		return all
	}
	var chosen []any
	for _, at := range e.At {
		chosen = append(chosen, all[at-1])
	}
	return chosen
}

// jsonMatches compares decoded JSON. An object may have more fields than are wanted.
func jsonMatches(got, want any, tolerance float64) bool {
	switch want := want.(type) {
	case float64:
		number, ok := got.(float64)
		return ok && math.Abs(number-want) <= tolerance
	case []any:
		list, _ := got.([]any)
		return slices.EqualFunc(list, want, func(got, want any) bool { return jsonMatches(got, want, tolerance) })
	case map[string]any:
		object, ok := got.(map[string]any)
		for key := range want {
			if !jsonMatches(object[key], want[key], tolerance) {
				return false
			}
		}
		return ok
	}
	return got == want
}
