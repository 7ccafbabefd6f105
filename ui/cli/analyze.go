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
	"perceptron-lab/model/lab"
)

type analyzeCommand struct {
	input  *input
	format explain.Format
}

func newAnalyzeCommand(p Program) *cobra.Command {
	c := new(analyzeCommand)
	cmd := &cobra.Command{
		Use:   "analyze DATA",
		Short: "Prove two classes separable or not; give the margin, the bound and ADALINE's rate limit",
	}
	formatVar(cmd.Flags(), &c.format)
	c.input = addInputFlags(p, cmd)
	cmd.RunE = c.input.thenSave(c.run)
	return cmd
}

func (c *analyzeCommand) run(cmd *cobra.Command, args []string) error {
	doc, err := c.input.openForOneLearner(args)
	if err != nil {
		return err
	}
	learner, err := doc.LearnerInOwnUnits(0)
	if err != nil {
		return err
	}
	if doc.Data.Outputs() != 1 {
		return i18n.Errorf("analyze takes two classes, not %d: "+
			"keep two with --classes, or set one against the rest with --positive", len(doc.Data.Classes))
	}
	facts, err := analysis.Analyze(cmd.Context(), learner)
	switch {
	case err != nil:
		return err
	case facts.Separation == nil:
		return i18n.Errorf("analyze needs a point of each class")
	case facts.Weights == nil && facts.Witness == nil:
		return i18n.Errorf("the classes come too close to tell: the gap, if any, is lost in rounding")
	}
	if c.format == jsonFormat {
		return writeFactsJSON(cmd.OutOrStdout(), learner, facts)
	}
	return writeFactsText(cmd.OutOrStdout(), doc, learner, facts)
}

func writeFactsText(out io.Writer, doc *lab.Document, learner *model.Learner, facts *analysis.Facts) error {
	writeColumnsUsed(out, doc)
	summary := explain.DescribeData(doc.Data, learner.Settings.Targets)
	start := explain.SnapshotAt(model.NewRun(learner), doc.Trials[0].Settings.Notation, 0)
	_, err := fmt.Fprint(out, summary, "\n\n", start.Report(facts).Text())
	return err
}

// jsonFacts gives the proofs, which are Weights or Witness, with all their digits, so that they can be checked.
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

type jsonShare struct {
	Row   int     `json:"row"` // from 1
	Share float64 `json:"share"`
}

func writeFactsJSON(out io.Writer, learner *model.Learner, facts *analysis.Facts) error {
	result := jsonFacts{
		Rows:         learner.Data.Rows(),
		Features:     learner.Data.Features,
		Classes:      learner.Data.Classes,
		Separable:    facts.Weights != nil,
		Weights:      facts.Weights,
		Margin:       explain.Tidy(facts.Margin),
		Radius:       explain.Tidy(facts.Radius),
		LeastSquares: explain.TidyWeights(facts.Optimum),
		RateLimit:    explain.Tidy(facts.RateLimit),
	}
	if bound, holds := facts.Bound(learner); holds {
		result.Bound = new(explain.Tidy(bound))
	}
	for _, point := range facts.Witness {
		result.Witness = append(result.Witness, jsonShare{Row: point.Row + 1, Share: point.Share})
	}
	return json.NewEncoder(out).Encode(result)
}
