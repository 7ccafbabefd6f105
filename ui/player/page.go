package player

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// Scroll says which rows of the table the window has in sight.
type Scroll struct {
	Trial       int
	Granularity explain.Granularity
	Rows        int // how many fit; 0 when the table is hidden
	First       int // or Following
}

// Following keeps the current row in sight.
const Following = -1

// Page is those rows. The table lists the run as far as it has been played.
type Page struct {
	Scroll
	Top, Current, Last int // the first row on the page, the position's, and the table's last
	Entries            []explain.Entry

	run *model.Run
}

// ShowRows asks for a page with every frame.
func (p *Player) ShowRows(scroll Scroll) { p.send(func() { p.scroll = scroll }) }

func (p *Player) page(snapshots []*explain.Snapshot) Page {
	page, last := Page{Scroll: p.scroll}, p.lastPage
	if page.Rows <= 0 || page.Trial >= len(p.runs) {
		return page
	}
	run, granularity := p.runs[page.Trial], page.Granularity
	page.run, page.Current = run, granularity.RowOf(run.Learner, &snapshots[page.Trial].Step)
	if page.Last = page.Current; p.reached > p.position {
		furthest := run.Seek(p.reached)
		page.Last = granularity.RowOf(run.Learner, &furthest)
	}
	if page.Top = page.First; page.First == Following {
		page.Top = max(page.Current-page.Rows+1, min(last.Top, page.Current))
	}
	page.Top = max(0, min(page.Top, page.Last-page.Rows+1))
	for row := page.Top; row <= page.Last && row < page.Top+page.Rows; row++ {
		if at := row - last.Top; last.run == run && last.Granularity == granularity && at >= 0 && at < len(last.Entries) {
			page.Entries = append(page.Entries, last.Entries[at])
		} else {
			page.Entries = append(page.Entries, granularity.Entry(run, row))
		}
	}
	p.lastPage = page
	return page
}
