package workspace

import (
	"perceptron-lab/model/explain"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/player"
)

// Playback moves through the run. It alone commands the player, and it holds the frame on show.
type Playback struct {
	player *player.Player
	frame  *player.Frame // its document may be an edit behind
	speed  speedControl

	table       player.TableRequest // as the user would have it
	askedTable  player.TableRequest // as the player last heard
	askedExtras player.Extras
}

func newPlayback(doc *lab.Document, frameReady func()) *Playback {
	p := &Playback{player: player.Start(doc, frameReady)}
	p.frame = p.player.Take()
	p.speed.apply = p.player.SetSpeed
	p.table = player.TableRequest{Granularity: explain.Steps, First: player.Following}
	return p
}

// Toggle runs or pauses.
func (p *Playback) Toggle() { p.player.Toggle() }

// Next pauses one step, update or epoch on.
func (p *Playback) Next(interval player.Interval) { p.player.Next(interval) }

// Previous pauses one step, update or epoch back.
func (p *Playback) Previous(interval player.Interval) { p.player.Previous(interval) }

// Seek pauses at a step, which may be lab.EndOfRun.
func (p *Playback) Seek(step int) { p.player.Seek(step) }

// KeepGoing runs on past a verdict.
func (p *Playback) KeepGoing() { p.player.KeepGoing() }

// ChooseSpeed sets the steps a second, until other points are opened.
func (p *Playback) ChooseSpeed(speed float64) { p.speed.choose(speed) }

// SetTableHeight says how many of the table's rows there is room for.
func (p *Playback) SetTableHeight(rows int) { p.table.Rows = rows }

// SetGranularity says what a row of the table stands for.
func (p *Playback) SetGranularity(granularity explain.Granularity) {
	p.table.Granularity = granularity
	p.table.First = player.Following
}

// ScrollTable moves down by some rows, or up for a negative number. The next step brings the table back.
func (p *Playback) ScrollTable(rows int) {
	shown := p.frame.Table
	top := p.table.First
	if top == player.Following {
		top = shown.Top
	}
	p.table.First = max(0, min(top+rows, shown.Last-shown.Rows+1))
}

func (p *Playback) play() { p.player.Play() }

func (p *Playback) load(cursor lab.Cursor) { p.player.Load(cursor) }

func (p *Playback) setDocument(doc *lab.Document) { p.player.SetDocument(doc) }

// takeFrame puts the player's newest frame on show, and reports whether there was one.
func (p *Playback) takeFrame() bool {
	frame := p.player.Take()
	if frame == nil {
		return false
	}
	if frame.Position != p.frame.Position {
		p.table.First = player.Following
	}
	p.frame = frame
	return true
}

// upToDate reports whether the frame shows the effect of every command so far.
func (p *Playback) upToDate() bool { return p.frame.CommandsDone == p.player.CommandsSent() }

// request tells the player what the next frames must have, if that has changed.
func (p *Playback) request(trial int, extras player.Extras) {
	p.table.Trial = trial
	if p.table != p.askedTable && p.table.Rows > 0 {
		p.askedTable = p.table
		p.player.RequestTable(p.table)
	}
	if extras != p.askedExtras {
		p.askedExtras = extras
		p.player.RequestExtras(extras)
	}
}
