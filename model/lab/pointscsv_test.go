package lab

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
)

// Names that a reader of tables could take for something else.
var (
	trickyClasses = []string{
		"NA", "b", "a", "A", "1", "0", "-1", "+1", "0.5", "2.5",
		"1,5", "=x", "true", "?", "not a", `"q"`, "3:1", "0]", "是", "# c",
	}
	trickyFeatures = []string{"x1", "x2", "class", "id", "point", "label", "y", "400", "-x", "a, b", "长", "d"}
)

func someOf(random *rand.Rand, names []string, count int) []string {
	names = slices.Clone(names)
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names[:count]
}

// trickyData has such names. Its first feature counts the rows from 1.
func trickyData(random *rand.Rand) *model.Data {
	data := &model.Data{
		Features: someOf(random, trickyFeatures, 1+random.IntN(4)),
		Classes:  someOf(random, trickyClasses, 2+random.IntN(2)),
	}
	for row := range 2 + random.IntN(6) {
		data.X = append(data.X, float64(row+1))
		for range data.Features[1:] {
			data.X = append(data.X, float64(random.IntN(9000)-4000)/1000)
		}
		data.Class = append(data.Class, uint8(random.IntN(len(data.Classes))))
	}
	return data
}

func TestExportedPointsReadBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 3))
	var all []*model.Data
	for range 3000 {
		all = append(all, trickyData(random))
	}
	for _, example := range Examples() {
		all = append(all, mustOpen(t, example.Name).Data)
	}
	for _, data := range all {
		var text strings.Builder
		if err := WritePoints(&text, data); err != nil {
			t.Fatal(err)
		}
		got, err := dataset.Parse(text.String(), dataset.Choice{})
		if err != nil || !reflect.DeepEqual(got.Data, data) {
			t.Fatalf("%+v became\n%s%+v, %v", data, text.String(), got, err)
		}
	}
}

func TestPlainPointsAreExportedPlainly(t *testing.T) {
	var text strings.Builder
	err := WritePoints(&text, mustOpen(t, "and").Data)
	if err != nil || text.String() != "x1,x2,class\n0,0,-1\n0,1,-1\n1,0,-1\n1,1,1\n" {
		t.Errorf("%q, %v", text.String(), err)
	}
}
