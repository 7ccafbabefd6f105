package explain

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/i18n"
)

// Why proves that the points can be separated, or that they cannot.
func (m *Snapshot) Why(f *analysis.Facts) Working {
	var w Working
	switch {
	case f == nil:
		return Working{Headline: i18n.T("Working it out…")}
	case m.Data.Outputs() > 1:
		w = Working{Headline: i18n.T("This takes two classes"), Given: i18n.T("Each output is a question of its own: its class against all the others.")}
		w.Notes = []string{i18n.T("For a proof, keep two classes: choose one to lose in the toolbar, and remove it under More.")}
	case f.Separation == nil:
		return Working{Headline: i18n.T("There is nothing to separate yet"), Given: i18n.T("Add a point of each class.")}
	case f.Weights != nil:
		w = m.theorem(f)
	case f.Witness != nil:
		w = m.contradiction(f.Witness)
	default:
		w = Working{Headline: i18n.T("The classes come too close to tell"), Given: i18n.T("The gap between them, if any, is lost in the computer's rounding.")}
	}
	if m.FeatureMap.Mean != nil && (w.Lines != nil || m.Settings.Rule.Loss == model.LeastSquares) {
		w.Notes = append(w.Notes, i18n.T("These numbers are for the standardised inputs."))
	}
	if m.Planar() && f.Inseparable() {
		w.Notes = append(w.Notes, i18n.T("In the plane: a line with a class's points on one side has all that lies between them on that side too. But the place ringed in red lies between the points of each class."))
	}
	if note := m.Settings.Rule.Texts.ProofNote; note != "" {
		w.Notes = append(w.Notes, translate(note))
	}
	if m.Settings.Rule.Loss == model.LeastSquares && f.Optimum != nil {
		w.Notes = append(w.Notes, m.adalineFacts(f)...)
	}
	return w
}

// Report is all the facts about two classes, for a reader who has no plane and no run in sight.
func (m *Snapshot) Report(f *analysis.Facts) (w Working) {
	if f.Inseparable() {
		w = m.contradiction(f.Witness)
	} else {
		w = m.theorem(f)
		weights := Line{Label: i18n.T("Weights"), Formula: m.WeightNames(m.Learner, 0), Value: m.Numbers(m.Shown(f.Weights))}
		w.Lines = append([]Line{weights}, w.Lines[:min(len(w.Lines), 4)]...)
	}
	w.Notes = append(w.Notes, m.adalineFacts(f)...)
	return w
}

func (m *Snapshot) theorem(f *analysis.Facts) Working {
	w := Working{Headline: i18n.T("A line can separate these points")}
	if !m.Planar() {
		w.Headline = i18n.T("These inputs can be separated")
	}
	if f.Band != nil {
		w.Given = i18n.T("Stretch a rubber band round each class: these two hulls do not meet. Any line along the green strip between them, %s wide, gets every point right.", m.Number(f.Band.Width()))
	}
	s := &numberWriter{Decimals: m.Decimals}
	w.Lines = []Line{
		s.line(i18n.T("Radius"), i18n.T("the length of the longest input, with its leading 1: R"), "", s.number(f.Radius)),
		s.line(i18n.T("Margin"), i18n.T("the smallest |net| of any point, for the best weights of length 1: γ"), "", s.number(f.Margin)),
		s.line(i18n.T("From zero"), i18n.T("updates ≤ (R/γ)²"), "", s.number((f.Radius/f.Margin)*(f.Radius/f.Margin))),
	}
	bound, holds := f.Bound(m.Learner)
	if !holds {
		w.Lines = w.Lines[:2]
		w.Notes = []string{i18n.T("The convergence theorem bounds the updates only for an online perceptron whose bias learns at the same rate as its weights.")}
		if m.Learner.BiasRate == 0 {
			w.Notes = append(w.Notes, i18n.T("Here the bias is frozen, and the lines that separate may all need another."))
		}
		return w
	}
	w.Lines = append(w.Lines,
		Line{Label: i18n.T("Here"), Formula: i18n.T("from this start and rate, updates"), Joint: " ≤ ", Value: m.Number(math.Floor(bound * (1 + 1e-9)))},
		Line{Label: i18n.T("So far"), Formula: i18n.T("updates used"), Joint: ": ", Value: strconv.Itoa(m.Step.Updates)},
	)
	w.Notes = []string{i18n.T("Each update turns the weights a little further towards a solution, while their length grows only slowly. That cannot go on for ever.")}
	if f.Band != nil {
		w.Notes = append(w.Notes, i18n.T("γ is not the strip's width, as the length of the weights includes the bias."))
	}
	return w
}

// contradiction adds up what each class's few points demand, and finds one sum on both sides of zero.
func (m *Snapshot) contradiction(witness []analysis.Share) Working {
	w := Working{Headline: i18n.T("No line can separate these points"), Given: i18n.T("Suppose some weights got them all right. Then %s has the right sign at each point:", m.Net+" = "+m.sumFormula(m.Learner))}
	if !m.Planar() {
		w.Headline = i18n.T("These inputs cannot be separated")
	}
	signs := map[model.AtZero][2]string{model.Positive: {" < 0", " ≥ 0"}, model.Negative: {" ≤ 0", " > 0"}, model.Zero: {" < 0", " > 0"}}[m.Settings.AtZero]
	scale, sum := wholeScale(witness), make([]float64, m.Width)
	var recipes [2][]string
	for _, class := range []int{1, 0} {
		for _, share := range witness {
			if int(m.Data.Class[share.Row]) != class {
				continue
			}
			given := i18n.T("Point %d, %s, is in class %s, so", share.Row+1, tuple(m.Inputs(share.Row)[1:], m.Datum), Class(m.Data, m.Settings.Targets, class))
			w.Lines = append(w.Lines, Line{Label: fmt.Sprintf("[%d]", share.Row+1), Formula: given, Joint: "  ", Value: m.combination(m.Inputs(share.Row)) + signs[class]})
			recipes[class] = append(recipes[class], m.times(scale*share.Share)+fmt.Sprintf("[%d]", share.Row+1))
			for i, x := range m.Inputs(share.Row) {
				sum[i] += float64(class) * scale * share.Share * x
			}
		}
	}
	for _, class := range []int{1, 0} {
		label := i18n.T("Add")
		if len(recipes[class]) == 1 {
			label = i18n.T("Take")
		}
		w.Lines = append(w.Lines, Line{Label: label, Formula: strings.Join(recipes[class], " + "), Joint: ":  ", Value: m.combination(sum) + signs[class]})
	}
	w.Notes = []string{i18n.T("It is the same sum both times, and it cannot lie on both sides of 0. So there are no such weights.")}
	return w
}

// wholeScale makes the shares small whole numbers, if any scale does.
func wholeScale(witness []analysis.Share) float64 {
	for scale := 1.0; scale <= 100; scale++ {
		if !slices.ContainsFunc(witness, func(s analysis.Share) bool {
			return math.Abs(scale*s.Share-max(1, math.Round(scale*s.Share))) > 1e-9
		}) {
			return scale
		}
	}
	return 1
}

func (n Notation) times(factor float64) string {
	if n.Round(factor) == 1 {
		return ""
	}
	return n.Number(factor) + "·"
}

// combination writes net for given inputs, with the weights as unknowns.
func (n Notation) combination(x []float64) (text string) {
	const most = 8
	size := max(slices.Max(x), -slices.Min(x))
	for i, factor := range n.Shown(x) {
		if i == most {
			return text + " + …"
		} else if math.Abs(factor) > 1e-12*size {
			text += plusOrMinus(factor) + n.times(math.Abs(factor)) + n.Weight(i)
		}
	}
	if rest, negative := strings.CutPrefix(text, " − "); negative {
		return "−" + rest
	}
	return strings.TrimPrefix(text, " + ")
}

func (m *Snapshot) adalineFacts(f *analysis.Facts) []string {
	return []string{
		i18n.T("ADALINE heads for the least-squares weights, %s, whose mean squared error is %s. They get %d of the points wrong.",
			strings.Join(m.WeightLines(m.Learner, f.Optimum), "; "), m.Number(m.LeastError()), m.WrongByLeastSquares()),
		m.RateLimit(m.Learner, f),
	}
}

// RateLimit says which rates are stable.
func (n Notation) RateLimit(l *model.Learner, f *analysis.Facts) string {
	if l.Settings.Mode != model.Online {
		return i18n.T("It is stable only for %s.", n.Rate+" < "+Limit(f.RateLimit))
	}
	text := i18n.T("It is stable in any order for %s.", n.Rate+" < "+Limit(f.RateLimit))
	if f.InTurn > 0 {
		text += " " + i18n.T("In this order, it holds up to %s.", Limit(f.InTurn))
	}
	return text
}

// Limit writes a limit with three digits, rounded down so that what is under it is safe.
func Limit(v float64) string {
	unit := math.Pow(10, math.Floor(math.Log10(v))-2)
	return Exact(math.Floor(v/unit+1e-3) * unit)
}
