package lesson

import (
	"bufio"
	"fmt"
	"math"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/dataset"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func exercise(t *testing.T, example string, values lab.Values) *lab.Document {
	t.Helper()
	doc, err := lab.OpenExample(example)
	if err == nil {
		doc, err = doc.Set(0, values)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func check(t *testing.T, doc *lab.Document, text string) Result {
	t.Helper()
	table, err := ReadAnswers(t.Context(), []byte(text), dataset.Dialect{})
	if err != nil {
		t.Fatal(text, err)
	}
	result, err := Check(t.Context(), lab.Cursor{Document: doc}, 0, table)
	if err != nil {
		t.Fatal(text, err)
	}
	return result
}

func TestOurOwnTablesAreRight(t *testing.T) {
	for _, example := range []string{"li-hang", "negnevitsky-and", "sivanandam-or", "sivanandam-xor", "four-points-batch", "hagan-four-classes", "xor-product"} {
		for _, format := range []explain.Format{explain.CSV, explain.Markdown} {
			doc := exercise(t, example, nil)
			runs, _ := lab.Cursor{Document: doc}.Runs()
			var text strings.Builder
			out := bufio.NewWriter(&text)
			if err := doc.Trials[0].Settings.WriteTable(out, runs[0], explain.Steps, format); err != nil || out.Flush() != nil {
				t.Fatal(err)
			}
			if result := check(t, doc, strings.ReplaceAll(text.String(), `\`, "")); !result.Correct || result.Ignored != nil {
				t.Errorf("%s as %s: %+v %+v", example, format, result, result.Mistake)
			}
		}
	}
}

func TestEachSlipIsNamed(t *testing.T) {
	perceptron := exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4", "order": "3"}) // net 0.2, and then (−0.7, 0.1, 0.2)
	for _, c := range []struct {
		doc                 *lab.Document
		table, column, hint string
	}{
		{perceptron, "net\n0.7", "net", "bias was left out of the sum"},
		{perceptron, "net\n1.2", "net", "sign of θ"},
		{perceptron, "w0,w1,w2\n-0.3,0.5,0.6", "w0", "sign of the error"},
		{perceptron, "θ,w1,w2\n0.3,0.1,0.2", "θ", "sign of θ"},
		{perceptron, "w0,w1,w2\n-0.6,0.2,0.3", "w0", "factor 2"},
		{perceptron, "w2,w1,w0\n0.2,0.1,-0.5", "w0", "left out of the update"},
		{exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4"}), "w0,w1,w2\n-0.3,0.9,1", "w0", "only from mistakes"},
		{perceptron, "net;w1\n0,2;0,12", "w1", "arithmetic"},
		{exercise(t, "sivanandam-or", nil), "net,error\n0.3,0", "error", "in place of net"},
		{exercise(t, "and", lab.Values{"weights": "zero"}), "net,output\n0,-1", "output", "tie"},
	} {
		if r := check(t, c.doc, c.table); r.Correct || r.Step != 1 || r.Column != c.column || !strings.Contains(r.Hint, c.hint) {
			t.Errorf("%q: %+v", c.table, r.Mistake)
		}
	}
}

func TestAnotherBookIsRecognised(t *testing.T) {
	doc := exercise(t, "li-hang", lab.Values{"book": "default", "weights": "zero", "rate": "1"})
	if r := check(t, doc, "b,w1,w2\n1,3,3\n1,3,3\n0,2,2\n0,2,2"); r.Correct || !strings.Contains(r.Hint, "other conventions") {
		t.Errorf("%+v", r.Mistake)
	}
}

// A student works ADALINE for OR with two decimals, always going on from what they wrote.
func TestRoundedValuesMayBeCarriedForward(t *testing.T) {
	doc, round := exercise(t, "sivanandam-or", lab.Values{"epochs": "10", "no-early-stop": "true"}), func(v float64) float64 { return math.Round(explain.Clean(100*v)) / 100 }
	w, whole, nets := []float64{0.1, 0.1, 0.1}, "net,w0,w1,w2\n", "net\n"
	for step := range 40 {
		x, d := doc.Data.Row(step%4), model.Bipolar.Value(step%4 < 3)
		net := round(w[0] + w[1]*x[0] + w[2]*x[1])
		w = []float64{round(w[0] + 0.1*(d-net)), round(w[1] + 0.1*(d-net)*x[0]), round(w[2] + 0.1*(d-net)*x[1])}
		whole, nets = whole+fmt.Sprintf("%v,%v,%v,%v\n", net, w[0], w[1], w[2]), nets+fmt.Sprintln(net)
	}
	for table, want := range map[string]Verdict{whole: Right, nets: Incomplete} {
		if r := check(t, doc, table); r.Verdict != want {
			t.Errorf("%+v %+v %+v", r, r.Mistake, r.Missing)
		}
	}
}

func TestAPredictionIsMarkedPartByPart(t *testing.T) {
	m := sceneAt(t, lab.Cursor{Document: exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4"}), Step: 3}).Snapshots[0]
	for typed, want := range map[Prediction][3]bool{
		{"0,2", "+1", "(−0.7, 0.1, 0.2)"}: {true, true, true}, {"0.2", "1", "-0.3 0.5 0.6"}: {true, true, false}, {"0", "-1", "-0.7,0.1,0.2"}: {false, false, true},
	} {
		if got, err := typed.Mark(m); err != nil || got.Right != want || (got.Hint == "") != (want == [3]bool{true, true, true}) {
			t.Errorf("%v: %v, %v", typed, got, err)
		}
	}
}

func TestExercisesAreDifferentShortAndSeeded(t *testing.T) {
	for _, book := range lab.Books() {
		for _, rule := range []string{"perceptron", "adaline", "hebb", "madaline"} {
			s, _ := lab.Defaults().With(lab.Values{"book": book.Name, "rule": rule})
			all, err := Exercises(t.Context(), s, 12)
			again, _ := Exercises(t.Context(), s, 12)
			if err != nil {
				t.Fatal(book.Name, rule, err)
			}
			seen := map[string]bool{}
			for i, doc := range all {
				end := sceneAt(t, lab.Cursor{Document: doc, Step: math.MaxInt}).Snapshots[0].Verdict
				if seen[fmt.Sprint(doc.Data)] = true; end.Epochs > 3 || end.Wrong > 0 || len(seen) != i+1 || !seen[fmt.Sprint(again[i].Data)] {
					t.Errorf("%s, %s: %+v", book.Name, rule, end)
				}
			}
		}
	}
}

func TestTheBooksOtherLayoutsAreRead(t *testing.T) {
	for _, c := range []struct {
		example, table string
		verdict        Verdict
		rows           int
	}{
		{"li-hang", "k,w1,w2,b\n0,0,0,0\n1,3,3,1\n2,2,2,0\n3,1,1,-1\n4,0,0,-2\n5,3,3,-1\n6,2,2,-2\n7,1,1,-3", Right, 7},
		{"li-hang", "b,w1,w2\n0,0,0\n1,3,3\n1,3,3\n0,2,2", Incomplete, 3},
		{"li-hang", "b,w1,w2\n0,0,0\n1,3,3\n1,3,9", Wrong, 1},
		{"li-hang", "step,net,b\n1,0,1\n2,,\n3,,", Incomplete, 1},
		{"li-hang", "w1,net,new w1\n0,0,3\n3,22,3\n3,7,2", Incomplete, 3},
		{"li-hang", "w1(old),net,w1(new)\n0,0,3\n3,22,9", Wrong, 1},
		{"li-hang", "步,净输入,输出\n1,0,0\n2,22,-1", Wrong, 1},
		{"negnevitsky-and", "x1,x2,Yd,w1,w2,Y,e,w1,w2\n0,0,0,0.3,-0.1,0,0,0.3,-0.1\n0,1,0,0.3,-0.1,0,0,0.3,-0.1\n1,0,0,0.3,-0.1,1,-1,0.2,-0.1", Incomplete, 3},
	} {
		if r := check(t, exercise(t, c.example, nil), c.table); r.Verdict != c.verdict || r.Rows != c.rows {
			t.Errorf("%q: %+v %+v", c.table, r, r.Mistake)
		}
	}
}

func TestAHintAgreesWithTheRestOfTheRow(t *testing.T) {
	doc := exercise(t, "sivanandam-or", nil) // net 0.3, e 0.7, and then 0.17 each; next net 0.17, and w0 0.253
	for table, hint := range map[string]string{"net,error,w0\n0.3,0.7,0.18": "arithmetic", "w0\n0.17\n0.25\n0.3617": "rounded more"} {
		if r := check(t, doc, table); r.Correct || !strings.Contains(r.Hint, hint) {
			t.Errorf("%q: %+v", table, r.Mistake)
		}
	}
}
