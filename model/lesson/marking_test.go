package lesson

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

func TestOurOwnTablesAreRight(t *testing.T) {
	for _, example := range []string{
		"li-hang", "negnevitsky-and", "sivanandam-or", "sivanandam-xor",
		"four-points-batch", "hagan-four-classes", "xor-product",
	} {
		doc := exercise(t, example, nil)
		for _, format := range []explain.Format{explain.CSV, explain.Markdown} {
			if result := check(t, doc, ownTable(t, doc, format)); !result.Correct || result.Ignored != nil {
				t.Errorf("%s as %s: %s", example, format, result.Working().Text())
			}
		}
	}
}

func TestEachSlipIsNamed(t *testing.T) {
	// In the first of these, net is 0.2, and the new weights are (−0.7, 0.1, 0.2).
	wrongPoint := exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4", "order": "3"})
	rightPoint := exercise(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4"})
	adaline := exercise(t, "sivanandam-or", nil)
	tie := exercise(t, "and", lab.Values{"weights": "zero"})
	for _, c := range []struct {
		doc                 *lab.Document
		table, column, hint string
	}{
		{doc: wrongPoint, table: "net\n0.7", column: "net", hint: "bias was left out of the sum"},
		{doc: wrongPoint, table: "net\n1.2", column: "net", hint: "sign of θ"},
		{doc: wrongPoint, table: "net\n1", column: "net", hint: "output was written in place of net"},
		{doc: wrongPoint, table: "error\n-1.2", column: "error", hint: "net was used in place of the output"},
		{doc: wrongPoint, table: "w0,w1,w2\n-0.3,0.5,0.6", column: "w0", hint: "sign of the error"},
		{doc: wrongPoint, table: "θ,w1,w2\n0.3,0.1,0.2", column: "θ", hint: "sign of θ"},
		{doc: wrongPoint, table: "w0,w1,w2\n-0.6,0.2,0.3", column: "w0", hint: "factor 2"},
		{doc: wrongPoint, table: "w2,w1,w0\n0.2,0.1,-0.5", column: "w0", hint: "left out of the update"},
		{doc: wrongPoint, table: "net,w0,w1,w2\n0.2,-2.5,-1.7,-1.6", column: "w0", hint: "rate was left out"},
		{doc: wrongPoint, table: "net,w0,w1,w2\n0.2,-0.5,0.3,0.4", column: "w0", hint: "weights before the step"},
		{doc: wrongPoint, table: "d,net\n0,0.2", column: "d", hint: "targets are +1 and −1"},
		{doc: wrongPoint, table: "x1,net\n3,0.2", column: "x1", hint: "presents point 3"},
		{doc: wrongPoint, table: "old w1,net\n0.1,0.2", column: "old w1", hint: "A step begins with"},
		{doc: wrongPoint, table: "net;w1\n0,2;0,12", column: "w1", hint: "arithmetic"},
		{doc: rightPoint, table: "w0,w1,w2\n-0.3,0.9,1", column: "w0", hint: "only from mistakes"},
		{doc: adaline, table: "net,error\n0.3,0", column: "error", hint: "in place of net"},
		{doc: tie, table: "net,output\n0,-1", column: "output", hint: "tie"},
	} {
		r := check(t, c.doc, c.table)
		if r.Verdict != Wrong || r.Step != 1 || r.Column != c.column || !strings.Contains(r.Hint, c.hint) {
			t.Errorf("%q: %s", c.table, r.Working().Text())
		}
	}
}

func TestAnotherBookIsRecognised(t *testing.T) {
	doc := exercise(t, "li-hang", lab.Values{"book": "default", "weights": "zero", "rate": "1"})
	r := check(t, doc, "b,w1,w2\n1,3,3\n1,3,3\n0,2,2\n0,2,2")
	if r.Verdict != Wrong || !strings.Contains(r.Hint, "other conventions") {
		t.Error(r.Working().Text())
	}
}

func rounded(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(explain.Clean(value*scale)) / scale
}

// A student works ADALINE for OR with two decimals, always going on from what they wrote.
func TestRoundedValuesMayBeCarriedForward(t *testing.T) {
	doc := exercise(t, "sivanandam-or", lab.Values{"epochs": "10", "no-early-stop": "true"})
	w := []float64{0.1, 0.1, 0.1}
	whole := "net,w0,w1,w2\n"
	onlyNets := "net\n"
	for step := range 40 {
		row := step % 4
		x := []float64{1, doc.Data.Row(row)[0], doc.Data.Row(row)[1]}
		d := model.Bipolar.Value(row < 3)
		net := rounded(w[0]+w[1]*x[1]+w[2]*x[2], 2)
		for i := range w {
			w[i] = rounded(w[i]+0.1*(d-net)*x[i], 2)
		}
		whole += fmt.Sprintf("%v,%v,%v,%v\n", net, w[0], w[1], w[2])
		onlyNets += fmt.Sprintln(net)
	}
	wantVerdict(t, doc, whole, Right)
	wantVerdict(t, doc, onlyNets, Incomplete)
}

func TestTheBooksOtherLayoutsAreRead(t *testing.T) {
	const byUpdate = "k,w1,w2,b\n0,0,0,0\n1,3,3,1\n2,2,2,0\n3,1,1,-1\n4,0,0,-2\n5,3,3,-1\n6,2,2,-2\n7,1,1,-3"
	const weightsTwice = "x1,x2,Yd,w1,w2,Y,e,w1,w2\n" +
		"0,0,0,0.3,-0.1,0,0,0.3,-0.1\n0,1,0,0.3,-0.1,0,0,0.3,-0.1\n1,0,0,0.3,-0.1,1,-1,0.2,-0.1"
	for _, c := range []struct {
		example, table string
		verdict        Verdict
		rows           int
	}{
		{example: "li-hang", table: byUpdate, verdict: Right, rows: 7},
		{example: "li-hang", table: "b,w1,w2\n0,0,0\n1,3,3\n1,3,3\n0,2,2", verdict: Incomplete, rows: 3},
		{example: "li-hang", table: "b,w1,w2\n0,0,0\n1,3,3\n1,3,9", verdict: Wrong, rows: 1},
		{example: "li-hang", table: "step,net,b\n1,0,1\n2,,\n3,,", verdict: Incomplete, rows: 1},
		{example: "li-hang", table: "w1,net,new w1\n0,0,3\n3,22,3\n3,7,2", verdict: Incomplete, rows: 3},
		{example: "li-hang", table: "w1(old),net,w1(new)\n0,0,3\n3,22,9", verdict: Wrong, rows: 1},
		{example: "li-hang", table: "步,净输入,输出\n1,0,0\n2,22,-1", verdict: Wrong, rows: 1},
		{example: "negnevitsky-and", table: weightsTwice, verdict: Incomplete, rows: 3},
	} {
		if r := check(t, exercise(t, c.example, nil), c.table); r.Verdict != c.verdict || r.Rows != c.rows {
			t.Errorf("%q has %d right rows: %s", c.table, r.Rows, r.Working().Text())
		}
	}
}

func TestAHintAgreesWithTheRestOfTheRow(t *testing.T) {
	doc := exercise(t, "sivanandam-or", nil) // net 0.3, e 0.7, and then 0.17 each; next net 0.17, and w0 0.253
	for table, hint := range map[string]string{
		"net,error,w0\n0.3,0.7,0.18": "arithmetic",
		"w0\n0.17\n0.25\n0.3617":     "rounded more",
	} {
		if r := check(t, doc, table); r.Verdict != Wrong || !strings.Contains(r.Hint, hint) {
			t.Errorf("%q: %s", table, r.Working().Text())
		}
	}
}

func TestACalculatorsDigitsAreEnough(t *testing.T) {
	// One batch step from zero: the mean of d·x is (1/3, 2, 5/3), and the rate 0.1.
	doc := exercise(t, "li-hang", lab.Values{"rule": "adaline", "mode": "batch-mean", "rate": "0.1", "epochs": "1"})
	wantVerdict(t, doc, "step,b,w1,w2\n0,0.00000000000,0,0.00000000000\n3,0.03333333333,0.2,0.1666666667", Right)
}
