//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var seconds = flag.Int("seconds", 6, "how long each window runs")

// crowd writes two overlapping clouds, on which training never ends.
func crowd(b *testing.B, points int) string {
	var table strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for i := range points {
		fmt.Fprintf(&table, "%.4f,%.4f,%d\n", random.NormFloat64()+3*float64(i%2), random.NormFloat64(), i%2)
	}
	path := filepath.Join(b.TempDir(), "crowd.csv")
	if err := os.WriteFile(path, []byte(table.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// measure runs, and reports the median frames a second and the most memory.
func (s *screen) measure(b *testing.B) {
	s.do("key space")
	var rates []float64
	for len(rates) < *seconds && s.log.Scan() {
		var rate float64
		if _, err := fmt.Sscanf(s.log.Text(), "%f frames/s", &rate); err == nil {
			rates = append(rates, rate)
		}
	}
	slices.Sort(rates)
	b.ReportMetric(rates[len(rates)/2], "frames/s")
	_, peak, _ := strings.Cut(s.proc("status"), "VmHWM:")
	b.ReportMetric(number(peak)/1024, "MB")
	b.ReportMetric(0, "ns/op")
}

func (s *screen) proc(name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.app.Process.Pid, name))
	if err != nil {
		s.Fatal(err)
	}
	return string(text)
}

func number(text string) (v float64) {
	_, _ = fmt.Sscan(text, &v) // 0 in the report shows a failure
	return v
}

func BenchmarkRunning(b *testing.B) {
	for _, points := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("points=", points), func(b *testing.B) { newScreen(b).open(crowd(b, points), "--no-early-stop").measure(b) })
	}
}

func BenchmarkIdle(b *testing.B) {
	s := newScreen(b)
	began := time.Now()
	s.open()
	b.ReportMetric(time.Since(began).Seconds(), "s-to-first-picture")
	ticks := func() float64 { // hundredths of a second on a core
		fields := strings.Fields(s.proc("stat"))
		return number(fields[13]) + number(fields[14])
	}
	time.Sleep(time.Second)
	before := ticks()
	time.Sleep(time.Duration(*seconds) * time.Second)
	b.ReportMetric((ticks()-before)/float64(*seconds), "%-of-a-core")
	b.ReportMetric(0, "ns/op")
}
