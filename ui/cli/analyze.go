package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"perceptron-lab/model"
	"perceptron-lab/model/analysis"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

func (p Program) analyze() *cobra.Command {
	cmd := &cobra.Command{Use: "analyze DATA", Short: "Prove two classes separable or not; give the margin, the bound and ADALINE's rate limit"}
	format := oneOf(cmd, "format", "how to write it", explain.Text, jsonFormat)
	input := p.input(cmd)
	cmd.RunE = input.thenSave(func(cmd *cobra.Command, args []string) error {
		doc, err := input.single(args)
		if err != nil {
			return err
		}
		learner, err := doc.LearnerInOwnUnits(0)
		if err != nil {
			return err
		}
		if doc.Data.Outputs() != 1 {
			return i18n.Errorf("analyze takes two classes, not %d: keep two with --classes, or set one against the rest with --positive", len(doc.Data.Classes))
		}
		facts, err := analysis.Analyze(cmd.Context(), learner)
		switch {
		case err != nil:
			return err
		case facts.Separation == nil:
			return i18n.Errorf("analyze needs a point of each class")
		case facts.Weights == nil && facts.Witness == nil:
			return i18n.Errorf("the classes come too close to tell: the gap, if any, is lost in rounding")
		case *format == jsonFormat:
			return writeFacts(cmd.OutOrStdout(), learner, facts)
		}
		describeColumns(cmd.OutOrStdout(), doc)
		snapshot := explain.SnapshotAt(model.NewRun(learner), doc.Trials[0].Settings.Notation, 0)
		_, err = fmt.Fprint(cmd.OutOrStdout(), explain.DescribeData(doc.Data, learner.Settings.Targets), "\n\n", snapshot.Report(facts).Text())
		return err
	})
	return cmd
}

type jsonShare struct {
	Row   int     `json:"row"`
	Share float64 `json:"share"`
}

// jsonFacts gives the proofs with all their digits, so that they can be checked.
type jsonFacts struct {
	Rows         int              `json:"rows"`
	Features     []string         `json:"features"`
	Classes      []string         `json:"classes"`
	Separable    bool             `json:"separable"`
	Weights      []float64        `json:"weights,omitempty"`
	Margin       explain.Tidy     `json:"margin,omitempty"`
	Radius       explain.Tidy     `json:"radius,omitempty"`
	Bound        *explain.Tidy    `json:"bound"`
	Witness      []jsonShare      `json:"witness,omitempty"`
	LeastSquares [][]explain.Tidy `json:"least_squares"`
	RateLimit    explain.Tidy     `json:"rate_limit"`
}

func writeFacts(out io.Writer, l *model.Learner, f *analysis.Facts) error {
	result := jsonFacts{
		Rows: l.Data.Rows(), Features: l.Data.Features, Classes: l.Data.Classes,
		Separable: f.Weights != nil, Weights: f.Weights, Margin: explain.Tidy(f.Margin), Radius: explain.Tidy(f.Radius),
		LeastSquares: explain.TidyWeights(f.Optimum), RateLimit: explain.Tidy(f.RateLimit),
	}
	if bound, holds := f.Bound(l); holds {
		result.Bound = new(explain.Tidy(bound))
	}
	for _, share := range f.Witness {
		result.Witness = append(result.Witness, jsonShare{share.Row + 1, share.Share})
	}
	return json.NewEncoder(out).Encode(result)
}
