package explain_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

var (
	asGo = strings.NewReplacer("−", "-", "·", "*", "×10", "e", "⁻", "-",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	vector = regexp.MustCompile(`\(([^()]*)\)`)
)

// evaluate reads arithmetic as it is displayed, with Go's own parser. It also gives the size of the terms.
func evaluate(t *testing.T, text string) (values []float64, size float64) {
	tree, err := parser.ParseExpr(vector.ReplaceAllString(asGo.Replace(text), "v($1)"))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var walk func(ast.Expr) []float64
	walk = func(e ast.Expr) (all []float64) {
		switch e := e.(type) {
		case *ast.BasicLit:
			v, _ := strconv.ParseFloat(e.Value, 64)
			all = []float64{v}
		case *ast.UnaryExpr:
			all = combine([]float64{0}, e.Op, walk(e.X))
		case *ast.BinaryExpr:
			all = combine(walk(e.X), e.Op, walk(e.Y))
		case *ast.CallExpr:
			for _, part := range e.Args {
				all = append(all, walk(part)...)
			}
		}
		size = max(size, math.Abs(all[0]))
		return all
	}
	return walk(tree), size
}

func combine(a []float64, op token.Token, b []float64) []float64 {
	result := make([]float64, max(len(a), len(b)))
	for i := range result {
		x, y := a[i%len(a)], b[i%len(b)]
		result[i] = map[token.Token]float64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.QUO: x / y}[op]
	}
	return result
}

func momentsOf(t *testing.T, example string, values lab.Values, steps int) (snapshots []*explain.Snapshot) {
	doc, err := lab.OpenExample(example)
	if err != nil {
		t.Fatal(err)
	}
	if doc, err = doc.Set(0, values); err != nil {
		return nil // refused as making no sense
	}
	learner, err := doc.Learner(0)
	if err != nil {
		t.Fatal(err)
	}
	run := model.NewRun(learner)
	for step := range steps {
		snapshots = append(snapshots, explain.SnapshotAt(run, doc.Trials[0].Settings.Notation, step))
	}
	return snapshots
}

func anySettings(random *rand.Rand) (example string, values lab.Values) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	values = lab.Values{"seed": fmt.Sprint(random.IntN(1000)), "decimals": pick("auto", "10")}
	for _, field := range lab.Fields {
		if field.Choices != nil && random.IntN(2) == 0 {
			values[field.Name] = field.Choices[random.IntN(len(field.Choices))].Value
		} else if field.Switch && random.IntN(5) == 0 {
			values[field.Name] = "true"
		}
	}
	values["bias-rate"], values["factor"], values["dead-zone"] = pick("auto", "0", "0.05"), pick("1", "2"), pick("0", "0", "0.2")
	values["add"], values["hidden"], values["units"] = pick("", "", "x1*x2,x2^2"), pick("0", "0", "2", "5"), pick("1", "3")
	return pick("four-points", "xor", "and-bipolar", "narrow", "three-clouds", "and-or"), values
}

func TestEveryFormulaEvaluatesToItsValue(t *testing.T) {
	random, checked := rand.New(rand.NewPCG(1, 3)), 0
	for range 600 {
		example, values := anySettings(random)
		for _, m := range momentsOf(t, example, values, 10) {
			for _, line := range m.Working().Lines {
				if line.Numbers == "" || (line.Rounded && !m.Decimals.Given) {
					continue
				}
				got, size := evaluate(t, line.Numbers)
				want, _ := evaluate(t, line.Value)
				for i := range max(len(got), len(want)) {
					if checked++; len(got) != len(want) || math.Abs(got[i]-want[i]) > 1e-8*(1+size) {
						t.Fatalf("%s %v, step %d: %s%s, but that is %v", example, values, m.Step.Number, line.Lead(), line.Value, got)
					}
				}
			}
		}
	}
	if checked < 10000 {
		t.Errorf("only %d numbers were checked", checked)
	}
}

func written(w explain.Working) string {
	text := w.Headline + "\n" + w.Given + "\n"
	for _, line := range w.Lines {
		text += line.Lead() + line.Value + "\n"
	}
	return text + strings.Join(w.Notes, "\n")
}

func TestTheWorkingOfOneStep(t *testing.T) {
	want := `Point 3 was on the wrong side
x = (1, 1), target d = −1
net = w₀ + w₁x₁ + w₂x₂ = −0.5 + 0.3·1 + 0.4·1 = 0.2
0.2 > 0, so y = +1
e = d − y = −1 − 1 = −2
Δw = η·e·x = 0.1·(−2)·(1, 1, 1) = (−0.2, −0.2, −0.2)
w = (−0.5, 0.3, 0.4) + (−0.2, −0.2, −0.2) = (−0.7, 0.1, 0.2)
`
	if got := written(momentsOf(t, "four-points", lab.Values{"weights": "-0.5,0.3,0.4"}, 4)[3].Working()); got != want {
		t.Errorf("got\n%s", got)
	}
}

// In float64 this net is −2.8e-17.
func TestATieIsExplained(t *testing.T) {
	got := written(momentsOf(t, "and", lab.Values{"weights": "0.3,-0.1,-0.2", "order": "4"}, 2)[1].Working())
	if !strings.Contains(got, "0.3 − 0.1·1 − 0.2·1 = 0\nnet = 0, so y = +1") || !strings.Contains(got, "tie") {
		t.Errorf("got\n%s", got)
	}
}

func TestNumbersLookAsAPersonWritesThem(t *testing.T) {
	tenth := 0.1
	for v, want := range map[float64]string{tenth + 0.2: "0.3", math.Copysign(0, -1): "0", -0.00001234: "−0.0000123", 2.5e30: "2.5×10³⁰", 0.12345: "0.1235"} {
		if got := (explain.Decimals{}).Number(v); got != want {
			t.Errorf("%v is written %s, want %s", v, got, want)
		}
	}
}
