package explain

import (
	"bufio"
	"bytes"
	"encoding/json"
	"strings"

	"perceptron-lab/model"
)

// Tidy is a number that goes into JSON without its rounding residue.
type Tidy float64

// MarshalJSON implements json.Marshaler.
func (t Tidy) MarshalJSON() ([]byte, error) { return []byte(Plain(Clean(float64(t)))), nil }

// Tidied is a list ready for JSON.
func Tidied(values []float64) []Tidy {
	tidy := make([]Tidy, len(values))
	for i, v := range values {
		tidy[i] = Tidy(v)
	}
	return tidy
}

// TidyWeights is weights ready for JSON.
func TidyWeights(w model.Weights) [][]Tidy {
	tidy := make([][]Tidy, len(w))
	for unit := range w {
		tidy[unit] = Tidied(w[unit])
	}
	return tidy
}

type jsonHead struct {
	Rows     int      `json:"rows"`
	Skipped  int      `json:"skipped_rows"`
	Features []string `json:"features"`
	Label    []string `json:"label,omitempty"`
	Classes  []string `json:"classes"`
	Rate     Tidy     `json:"rate"`
	Order    string   `json:"order"`
	Seed     uint64   `json:"seed"`
	Start    [][]Tidy `json:"start_weights"`
	Standard bool     `json:"standardized"`
	Hidden   [][]Tidy `json:"hidden_weights,omitempty"`
}

type jsonStep struct {
	Epoch   int      `json:"epoch"`
	Step    int      `json:"step"`
	Row     int      `json:"row"`
	Net     []Tidy   `json:"net"`
	Output  []Tidy   `json:"output"`
	Error   []Tidy   `json:"error"`
	Updated bool     `json:"updated"`
	Weights [][]Tidy `json:"weights"`
}

type jsonEpoch struct {
	Epoch   int      `json:"epoch"`
	Updates int      `json:"updates"`
	Wrong   int      `json:"misclassified"`
	Weights [][]Tidy `json:"weights"`
	SSE     Tidy     `json:"sse"`
	MSE     *Tidy    `json:"mse,omitempty"`
}

type jsonPocket struct {
	Weights [][]Tidy `json:"weights"`
	Wrong   int      `json:"misclassified"`
}

type jsonEnd struct {
	Status  model.Status    `json:"status"`
	Epochs  int             `json:"epochs"`
	Steps   int             `json:"steps"`
	Updates int             `json:"updates"`
	Wrong   int             `json:"misclassified"`
	MSE     *Tidy           `json:"mse,omitempty"`
	Least   *Tidy           `json:"least_mse,omitempty"`
	Weights [][]Tidy        `json:"weights"`
	Line    map[string]Tidy `json:"line"`
	Pocket  *jsonPocket     `json:"pocket,omitempty"`
}

// WriteJSON writes a run as one object. The trace comes before the ending, so that it streams.
func WriteJSON(out *bufio.Writer, run *model.Run, granularity Granularity, skippedRows int, label []string) error {
	head, err := json.Marshal(jsonHead{
		Rows:     run.Data.Rows(),
		Skipped:  skippedRows,
		Features: run.Data.Features,
		Label:    label,
		Classes:  run.Data.Classes,
		Rate:     Tidy(run.Rate),
		Order:    run.Settings.Order.String(),
		Seed:     run.Settings.Seed,
		Start:    TidyWeights(run.Weights),
		Standard: run.FeatureMap.Mean != nil,
		Hidden:   TidyWeights(run.FeatureMap.Hidden),
	})
	if err != nil {
		return err
	}
	out.Write(bytes.TrimSuffix(head, []byte("}")))
	out.WriteString(",\n\"trace\":[")
	separator := "\n"
	for entry := range granularity.Trace(run) {
		text, err := marshalEntry(run.Learner, &entry, granularity)
		if err != nil {
			return err
		}
		out.WriteString(separator)
		if _, err := out.Write(text); err != nil {
			return err
		}
		separator = ",\n"
	}
	end, err := json.Marshal(jsonEndOf(run.Learner, run.Finish()))
	if err != nil {
		return err
	}
	_, err = out.WriteString("],\n" + strings.TrimPrefix(string(end), "{") + "\n")
	return err
}

func marshalEntry(l *model.Learner, e *Entry, granularity Granularity) ([]byte, error) {
	if granularity == Epochs {
		return json.Marshal(jsonEpoch{
			Epoch:   e.Epoch,
			Updates: e.Tally.Updates,
			Wrong:   e.Wrong,
			Weights: TidyWeights(e.After),
			SSE:     Tidy(e.Tally.SSE),
			MSE:     ifRuleHasLoss(l, e.MSE),
		})
	}
	step := jsonStep{
		Epoch:   e.Epoch,
		Step:    e.Number,
		Row:     e.Row + 1,
		Error:   Tidied(e.Errors),
		Updated: e.Updated,
		Weights: TidyWeights(e.After),
	}
	for _, a := range e.Activations {
		step.Net = append(step.Net, Tidy(a.Net))
		step.Output = append(step.Output, Tidy(a.Output))
	}
	return json.Marshal(step)
}

// ifRuleHasLoss leaves a number out for the rules that do not minimise the squared error.
func ifRuleHasLoss(l *model.Learner, value float64) *Tidy {
	if l.Settings.Rule.Loss == model.NoLoss {
		return nil
	}
	return new(Tidy(value))
}

func jsonEndOf(l *model.Learner, v *model.Verdict) jsonEnd {
	end := jsonEnd{
		Status:  v.Status,
		Epochs:  v.Epochs,
		Steps:   v.Steps,
		Updates: v.Updates,
		Wrong:   v.Wrong,
		MSE:     ifRuleHasLoss(l, v.MSE),
		Weights: TidyWeights(v.Weights),
	}
	if l.Settings.Rule.Loss == model.LeastSquares {
		end.Least = new(Tidy(v.LeastMSE))
	}
	if line, ok := l.Line(v.Weights); ok && line.Vertical() {
		end.Line = map[string]Tidy{"x1": Tidy(line.X1())}
	} else if ok && line.Exists() {
		end.Line = map[string]Tidy{"k": Tidy(line.K()), "b": Tidy(line.B())}
	}
	if l.Settings.Pocket {
		end.Pocket = &jsonPocket{TidyWeights(v.Pocket.Weights), v.Pocket.Wrong}
	}
	return end
}
