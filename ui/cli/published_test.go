package cli

import (
	"cmp"
	"encoding/json"
	"math"
	"strings"
	"testing"

	"perceptron-lab/assets"

	"github.com/BurntSushi/toml"
)

type published struct {
	Name, Table, Args string
	Expect            []expectation
}

type expectation struct {
	Trace, Field, Is string
	At               []int
	Within           float64
}

// uciIris is the copy behind the published figures: the UCI repository's, with its slips in rows 35 and 38.
func uciIris() string {
	rows := strings.Split(assets.Iris, "\n")
	rows[35], rows[38] = "4.9,3.1,1.5,0.1,setosa", "4.9,3.1,1.5,0.1,setosa"
	return strings.NewReplacer(",s", ",Iris-s", ",v", ",Iris-v").Replace(strings.Join(rows[1:], "\n"))
}

func TestPublishedExamples(t *testing.T) {
	var file struct{ Case []published }
	if _, err := toml.DecodeFile("testdata/published.toml", &file); err != nil {
		t.Fatal(err)
	}
	for _, c := range file.Case {
		t.Run(c.Name, func(t *testing.T) {
			for _, e := range c.Expect {
				result := runJSON(t, cmp.Or(c.Table, uciIris()), "train - "+c.Args+" --trace="+cmp.Or(e.Trace, "none"))
				var want any
				if err := json.NewDecoder(strings.NewReader(e.Is)).Decode(&want); err != nil {
					t.Fatal(err)
				}
				if got := e.find(result); !agrees(got, want, e.Within+1e-9) {
					t.Errorf("%s %s is %v, want %v", e.Trace, e.Field, got, want)
				}
			}
		})
	}
}

func (e expectation) find(result map[string]any) any {
	if e.Trace == "" {
		return result[e.Field]
	}
	var all, chosen []any
	for _, entry := range result["trace"].([]any) {
		all = append(all, entry.(map[string]any)[e.Field])
	}
	if e.At == nil {
		return all
	}
	for _, at := range e.At {
		chosen = append(chosen, all[at-1])
	}
	return chosen
}

// agrees compares decoded JSON.
func agrees(got, want any, within float64) bool {
	switch want := want.(type) {
	case float64:
		number, ok := got.(float64)
		return ok && math.Abs(number-want) <= within
	case []any:
		list, _ := got.([]any)
		same := len(list) == len(want)
		for i := range want {
			same = same && agrees(list[i], want[i], within)
		}
		return same
	case map[string]any:
		object, same := got.(map[string]any)
		for key := range want {
			same = same && agrees(object[key], want[key], within)
		}
		return same
	}
	return got == want
}
