package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"perceptron-lab/model/dataset"
)

const (
	progressDelay    = 300 * time.Millisecond // quicker work shows no bar
	progressInterval = 100 * time.Millisecond
)

// showProgress shows a bar on a terminal, once the work has proved slow. clearBar takes it away.
func (p Program) showProgress(title string) (progress dataset.Progress, clearBar func()) {
	stderr, isFile := p.Err.(*os.File)
	if !isFile || !term.IsTerminal(int(stderr.Fd())) {
		return func(float64) {}, func() {}
	}
	bar := progressbar.NewOptions(100,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription(title),
		progressbar.OptionThrottle(progressInterval))
	start := time.Now()

	// A bar that cannot be drawn is no reason to stop, so its errors are dropped.
	progress = func(share float64) {
		if time.Since(start) > progressDelay {
			_ = bar.Set(int(100 * share))
		}
	}
	clearBar = func() { _ = bar.Clear() }
	return progress, clearBar
}
