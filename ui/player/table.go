package player

import (
	"perceptron-lab/model"
	"perceptron-lab/model/explain"
)

// TableRequest says which rows of the table the window has in sight.
type TableRequest struct {
	Trial       int
	Granularity explain.Granularity
	Rows        int // how many fit; 0 for no table
	First       int // or Following
}

// Following keeps the current row in sight.
const Following = -1

// TableRows is those rows. The table lists the run as far as it has been played.
type TableRows struct {
	TableRequest
	Top     int // the row of the first entry
	Current int // the row of the player's position
	Last    int // the last row of the whole table
	Entries []explain.Entry

	run *model.Run
}

// RequestTable asks for some rows with every frame.
func (p *Player) RequestTable(request TableRequest) { p.send(func() { p.tableRequest = request }) }

func (p *Player) tableRows(snapshots []*explain.Snapshot) TableRows {
	table := TableRows{TableRequest: p.tableRequest}
	if table.Rows <= 0 || table.Trial >= len(p.runs) {
		return table
	}
	run := p.runs[table.Trial]
	table.run = run
	table.Current = table.Granularity.RowOf(run.Learner, &snapshots[table.Trial].Step)
	table.Last = table.Current
	if p.furthest > p.position {
		furthest := run.Seek(p.furthest)
		table.Last = table.Granularity.RowOf(run.Learner, &furthest)
	}
	top := table.First
	if top == Following { // it scrolls no more than it must
		top = max(table.Current-table.Rows+1, min(p.lastTable.Top, table.Current))
	}
	table.Top = max(0, min(top, table.Last-table.Rows+1))
	for row := table.Top; row <= table.Last && row < table.Top+table.Rows; row++ {
		table.Entries = append(table.Entries, p.entry(run, table.Granularity, row))
	}
	p.lastTable = table
	return table
}

// entry takes a row from the last frame if it can, as making one replays part of the run.
func (p *Player) entry(run *model.Run, granularity explain.Granularity, row int) explain.Entry {
	last := &p.lastTable
	at := row - last.Top
	if last.run == run && last.Granularity == granularity && at >= 0 && at < len(last.Entries) {
		return last.Entries[at]
	}
	return granularity.Entry(run, row)
}
