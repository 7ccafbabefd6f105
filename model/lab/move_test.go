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
	trickyClasses  = []string{"NA", "b", "a", "A", "1", "0", "-1", "+1", "0.5", "2.5", "1,5", "=x", "true", "?", "not a", `"q"`, "3:1", "0]", "是", "# c"}
	trickyFeatures = []string{"x1", "x2", "class", "id", "point", "label", "y", "400", "-x", "a, b", "长", "d"}
)

func someOf(random *rand.Rand, names []string, count int) []string {
	names = slices.Clone(names)
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names[:count]
}

func trickyData(random *rand.Rand) *model.Data {
	data := &model.Data{Features: someOf(random, trickyFeatures, 1+random.IntN(4)), Classes: someOf(random, trickyClasses, 2+random.IntN(2))}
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
		doc, _ := OpenExample(example.Name)
		all = append(all, doc.Data)
	}
	for _, data := range all {
		var text strings.Builder
		if err := WritePoints(&text, data); err != nil {
			t.Fatal(err)
		}
		if got, err := dataset.Parse(text.String(), dataset.Choice{}); err != nil || !reflect.DeepEqual(got.Data, data) {
			t.Fatalf("%+v became\n%s%+v, %v", data, text.String(), got, err)
		}
	}
}

func TestPlainPointsAreExportedPlainly(t *testing.T) {
	doc, _ := OpenExample("and")
	var text strings.Builder
	if err := WritePoints(&text, doc.Data); err != nil || text.String() != "x1,x2,class\n0,0,-1\n0,1,-1\n1,0,-1\n1,1,1\n" {
		t.Errorf("%q, %v", text.String(), err)
	}
}

func TestChoosingFeaturesLeavesTheClassesAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 4))
	for range 500 {
		data := trickyData(random)
		got, err := New(&Source{}, data).Choose(dataset.Choice{Features: data.Features[:1]})
		if err != nil || !slices.Equal(got.Data.Classes, data.Classes) || !slices.Equal(got.Data.Class, data.Class) || got.Data.X[1] != 2 {
			t.Fatalf("%+v became %+v, %v", data, got, err)
		}
	}
}

func TestOnlyTheUsersOwnSettingsLeaveAWorkedExample(t *testing.T) {
	worked, _ := OpenExample("li-hang")
	changed, _ := worked.Set(0, Values{"rate": "0.37"})
	plain, _ := OpenExample("and")
	got := changed.Moved(plain).Trials[0].Settings
	if got.Settings.Rate.Value != 0.37 || got.Book != "default" || got.Start.Given {
		t.Errorf("%+v", got)
	}
}
