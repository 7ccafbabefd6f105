package explain_test

import (
	"cmp"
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

	"gonum.org/v1/gonum/floats"

	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
)

var (
	powerOfTen  = regexp.MustCompile(`×10[⁻⁰¹²³⁴-⁹]+`)
	asExponent  = strings.NewReplacer(strings.Fields("×10 e ⁻ - ⁰ 0 ¹ 1 ² 2 ³ 3 ⁴ 4 ⁵ 5 ⁶ 6 ⁷ 7 ⁸ 8 ⁹ 9")...)
	absolute    = regexp.MustCompile(`\|([^|]*)\|`)
	openBracket = regexp.MustCompile(`[a-z]*\(`)
	asGo        = strings.NewReplacer("−", "-", "·", "*", "²", "[2]", "√", "sqrt")

	functions = map[string]func(float64) float64{
		"vector": func(x float64) float64 { return x },
		"abs":    math.Abs, "atan": math.Atan, "erf": math.Erf, "exp": math.Exp,
		"ln": math.Log, "sqrt": math.Sqrt, "tanh": math.Tanh,
	}
)

// calculator reads arithmetic as it is displayed, with Go's own parser. Every value is a vector, perhaps of one.
// A square is parsed as an index, which binds as tightly.
type calculator struct {
	size    float64 // of the largest term so far
	unknown bool    // it met a name that it does not know, so its result means nothing
}

func (c *calculator) evaluate(t *testing.T, text string) []float64 {
	code := powerOfTen.ReplaceAllStringFunc(text, asExponent.Replace)
	code = absolute.ReplaceAllString(asGo.Replace(code), "abs($1)")
	code = openBracket.ReplaceAllStringFunc(code, func(call string) string {
		return cmp.Or(strings.TrimSuffix(call, "("), "vector") + "("
	})
	tree, err := parser.ParseExpr(code)
	if err != nil {
		t.Fatalf("%s cannot be read as arithmetic: %v", text, err)
	}
	return c.value(tree)
}

func (c *calculator) value(e ast.Expr) (vector []float64) {
	switch e := e.(type) {
	case *ast.BasicLit:
		number, _ := strconv.ParseFloat(e.Value, 64)
		vector = []float64{number}
	case *ast.UnaryExpr:
		vector = combine([]float64{0}, e.Op, c.value(e.X))
	case *ast.BinaryExpr:
		vector = combine(c.value(e.X), e.Op, c.value(e.Y))
	case *ast.IndexExpr:
		vector = combine(c.value(e.X), token.MUL, c.value(e.X))
	case *ast.CallExpr:
		for _, argument := range e.Args {
			if f := functions[fmt.Sprint(e.Fun)]; f != nil {
				vector = append(vector, f(c.value(argument)[0]))
			}
		}
	}
	if vector == nil {
		c.unknown = true
		return []float64{0}
	}
	c.size = max(c.size, math.Abs(vector[0]))
	return vector
}

func combine(a []float64, op token.Token, b []float64) []float64 {
	result := make([]float64, max(len(a), len(b)))
	for i := range result {
		x, y := a[i%len(a)], b[i%len(b)]
		results := map[token.Token]float64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.QUO: x / y}
		result[i] = results[op]
	}
	return result
}

func anySettings(random *rand.Rand) (example string, values lab.Values) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	values = lab.Values{
		"seed":      fmt.Sprint(random.IntN(1000)),
		"decimals":  pick("auto", "10"),
		"bias-rate": pick("auto", "0", "0.05"),
		"factor":    pick("1", "2"),
		"dead-zone": pick("0", "0", "0.2"),
		"add":       pick("", "", "x1*x2,x2^2"),
		"hidden":    pick("0", "0", "2", "5"),
		"units":     pick("1", "3"),
	}
	for _, field := range lab.Fields {
		if field.Choices != nil && random.IntN(2) == 0 {
			values[field.Name] = field.Choices[random.IntN(len(field.Choices))].Value
		} else if field.Switch && random.IntN(5) == 0 {
			values[field.Name] = "true"
		}
	}
	return pick("four-points", "xor", "and-bipolar", "narrow", "three-clouds", "and-or"), values
}

// checkArithmetic works out each line's numbers, and counts the values that it could compare.
func checkArithmetic(t *testing.T, s *explain.Snapshot) (checked int) {
	for _, line := range s.Working().Lines {
		if line.Numbers == "" || (line.Rounded && !s.Decimals.Given) {
			continue
		}
		var c calculator
		got, want := c.evaluate(t, line.Numbers), c.evaluate(t, line.Value)
		if c.unknown {
			continue
		}
		if !floats.EqualApprox(got, want, 1e-8*(1+c.size)) {
			t.Fatalf("%s, step %d says\n%s%s, but that is %v\n%+v",
				s.Settings.Rule, s.Step.Number, line.BeforeValue(), line.Value, got, s.Settings)
		}
		checked += len(got)
	}
	return checked
}

// This draws from the list of rules, so it also holds a new rule's Formula against its Error.
func TestEveryFormulaEvaluatesToItsValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 3))
	checked := 0
	for range 600 {
		example, values := anySettings(random)
		doc, err := openExample(t, example).Set(0, values)
		if err != nil {
			continue // refused as making no sense
		}
		r := runOf(t, doc)
		for step := range 10 {
			checked += checkArithmetic(t, r.at(step))
		}
	}
	if checked < 10000 {
		t.Errorf("only %d numbers were checked", checked)
	}
}
