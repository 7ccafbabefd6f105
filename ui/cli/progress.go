package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"perceptron-lab/model/dataset"
)

// progress shows a bar on a terminal, once the work has proved slow. finish takes it away.
func (p Program) progress(title string) (progress dataset.Progress, finish func()) {
	if file, ok := p.Err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func(float64) {}, func() {}
	}
	bar, began := progressbar.NewOptions(100, progressbar.OptionSetWriter(p.Err), progressbar.OptionSetDescription(title),
		progressbar.OptionThrottle(100*time.Millisecond)), time.Now()
	return func(share float64) {
		if time.Since(began) > 300*time.Millisecond {
			_ = bar.Set(int(100 * share)) // a bar that cannot be drawn is no reason to stop
		}
	}, func() { _ = bar.Clear() }
}
