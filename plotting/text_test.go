package plotting

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestLinesBreakBetweenWordsButNotWithinAShortFormula(t *testing.T) {
	for text, want := range map[string][]string{
		"so d = −1 at (0, 1) too": {"so ", "d = −1 ", "at ", "(0, 1) ", "too"},
		"第一步（开始），w 不变":            {"第", "一", "步（开", "始），", "w ", "不", "变"},
	} {
		if got := splitWords(text); !slices.Equal(got, want) {
			t.Errorf("%q", got)
		}
	}
}

var someWorking = TextBlock{
	{Text: "Point 3 was on the wrong side", Kind: Heading},
	{Label: "Sum", Text: "net = w₀ + w₁x₁ + w₂x₂ = 0.8 + 0.99·1 − 0.37·1 = ", Value: "1.42"},
	{Text: strings.Repeat("The line moves towards the point. ", 6) + "End", Kind: Aside},
}

func TestABlockFitsTheHeightThatItAsksFor(t *testing.T) {
	for _, width := range []vg.Length{220, 350, 700} {
		page := vg.Rectangle{Max: pt(width, someWorking.Height(width, UsualType))}
		d := record(Card{TextBlock: someWorking, Tone: Failure}, page)
		value, _ := d.text("1.42")
		if clashes := d.clashes(page); clashes != nil || !d.says("End") || !value.bold || value.size != UsualType {
			t.Errorf("at width %v: %v, and the value is %+v", width, clashes, value)
		}
	}
}

func TestAnExcerptShowsOnlyWhatIsScrolledIntoSight(t *testing.T) {
	page := vg.Rectangle{Max: pt(220, 50)}
	d := record(Excerpt{TextBlock: someWorking, Top: someWorking.Height(220, SmallestType) - 50}, page)
	if d.says("Sum") || !d.says("End") {
		t.Errorf("the words are %v", d.texts)
	}
}

func TestAStatusLineCutsItsRightTextFirst(t *testing.T) {
	page := vg.Rectangle{Max: pt(250, 24)}
	d := record(Status{Left: "Epoch 12, step 345", Right: "Click to add a point, or drag one to move it"}, page)
	if d.clashes(page) != nil || d.texts[0].text != "Epoch 12, step 345" || !strings.HasSuffix(d.texts[1].text, "…") {
		t.Errorf("the words are %v", d.texts)
	}
}

func TestATableFitsItsOwnSizeAndMarksOneRow(t *testing.T) {
	table := Table{
		Columns: []TableColumn{
			TableColumn{Head: "step", Cells: []string{"1", "2"}}.Fitted(),
			TableColumn{Head: "w", Cells: []string{"−0.123456", "−0.654321"}, Strong: true}.Fitted(),
		},
		Marked: 1,
		Extent: [2]float64{0.5, 1},
		Note:   "2 rows left out",
	}
	page := vg.Rectangle{Max: pt(table.Size())}
	d := record(table, page)
	stripe := withInk(d.fills, Light.Marked)[0].corners()
	for _, text := range d.texts {
		isMarked := inside(vg.Rectangle{Min: stripe[0], Max: stripe[2]}, text.box.Min)
		if isMarked != (text.text == "2" || text.text == "−0.654321") || text.bold != (text.text == "−0.654321") {
			t.Errorf("%+v, marked: %v", text, isMarked)
		}
	}
	if clashes := d.clashes(page); clashes != nil {
		t.Error(clashes)
	}
}
