package ui

import (
	"strings"
	"testing"

	"perceptron-lab/model/lesson"
)

// From (0, −1, 1) the first point, (3, 3), has net 0 and is right. The next, (4, 3), has net −1 and is wrong.
func TestATableFromTheStartWeightsIsRightAfterAPointIsCorrected(t *testing.T) {
	b := newBench(t, "four-points")
	b.try(func() { b.set("weights", "0, -1, 1") })
	b.seek(2)
	b.addPoint(5, 5)
	b.app.Clipboard().SetContent("net,w0,w1,w2\n0,0,-1,1\n-1,0.2,-0.2,1.6")
	b.try(func() { b.page = checkPage })
	b.try(b.pasteWhereExpected)
	c := panelOf[*side](b.desk).page(checkPage).(*checker)
	b.try(func() { c.check("") })
	if c.result.Verdict != lesson.Incomplete || !strings.Contains(textOf(c.sheet), "Right so far: 2 of") || b.frame.Snapshots[0].WarmStart {
		t.Errorf("%s", textOf(c.sheet))
	}
}
