//go:build e2e

package e2e

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var seconds = flag.Int("seconds", 6, "how long each window runs")

// endless keeps a run going for as long as it is measured, at any speed.
const endless = "--epochs=1000000"

// crowd writes two overlapping clouds, on which training never ends.
func crowd(b *testing.B, points int) string {
	var table strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for i := range points {
		fmt.Fprintf(&table, "%.4f,%.4f,%d\n", random.NormFloat64()+3*float64(i%2), random.NormFloat64(), 2*(i%2)-1)
	}
	path := filepath.Join(b.TempDir(), "crowd.csv")
	if err := os.WriteFile(path, []byte(table.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// next reads the meter's next figure in a unit.
func (s *screen) next(unit string) float64 {
	for s.log.Scan() {
		if strings.HasSuffix(s.log.Text(), unit) {
			return number(s.log.Text())
		}
	}
	s.Fatal("the program has ended")
	return 0
}

// measure runs, and reports the median frames a second and the most memory.
func (s *screen) measure(b *testing.B) {
	s.do("key space")
	rates := make([]float64, *seconds)
	for i := range rates {
		rates[i] = s.next("frames/s")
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
		b.Run(fmt.Sprint("points=", points), func(b *testing.B) {
			newScreen(b).open(crowd(b, points), "--no-early-stop", endless).measure(b)
		})
	}
}

func BenchmarkTab(b *testing.B) {
	for _, rule := range []string{"perceptron", "adaline"} {
		for i, tab := range []string{"table", "errors", "weights", "network", "why"} {
			b.Run(rule+"/"+tab, func(b *testing.B) {
				s := newScreen(b).open(crowd(b, 10_000), "--no-early-stop", endless, "--rule="+rule)
				s.click(image.Pt(800+64*i, 305), 1)
				s.measure(b)
			})
		}
	}
}

func BenchmarkNetwork(b *testing.B) {
	for _, network := range []string{"--add=x1*x2,x1^2,x2^2", "--hidden=16", "--rule=madaline"} {
		b.Run(network, func(b *testing.B) { newScreen(b).open(crowd(b, 1000), "--no-early-stop", network).measure(b) })
	}
}

// BenchmarkAnswer is the time from an event to the plane that shows its effect: the worst of ten, with 10,000 points.
func BenchmarkAnswer(b *testing.B) {
	for name, script := range map[string]string{
		"step":   "key Right",
		"epoch":  "key Down",
		"update": "key Next",
		"click":  "mousemove_relative 47 0 click 1",
		"reseed": "key ctrl+n",
	} {
		b.Run(name, func(b *testing.B) {
			s := newScreen(b).open(crowd(b, 10_000), "--no-early-stop")
			worst := 0.0
			s.do("mousemove 100 130 sleep 1")
			for range 10 {
				s.do("sleep 0.2 " + script)
				worst = max(worst, s.next("ms"))
			}
			b.ReportMetric(worst, "ms")
			b.ReportMetric(0, "ns/op")
		})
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
