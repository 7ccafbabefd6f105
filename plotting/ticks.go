package plotting

import (
	"math"

	"gonum.org/v1/plot"
)

// gridStep is the round distance between grid lines, at so many points to a unit.
func gridStep(scale float64) float64 { return roundUp(32 / scale) }

// gridTicker marks every grid line and labels as many as have room. gonum's own
// gives about three labels, which read "100 100 100" when zoomed in.
type gridTicker struct {
	scale      float64
	horizontal bool
}

// Ticks implements plot.Ticker.
func (t gridTicker) Ticks(low, high float64) []plot.Tick {
	const mostTicks = 500
	step := gridStep(t.scale)
	labelEvery := t.linesPerLabel(low, high, step)
	var ticks []plot.Tick
	for i := math.Ceil(low / step); i*step <= high && len(ticks) < mostTicks; i++ {
		tick := plot.Tick{Value: i * step}
		if math.Mod(i, labelEvery) == 0 {
			tick.Label = formatNumber(tick.Value)
		}
		ticks = append(ticks, tick)
	}
	return ticks
}

func (t gridTicker) linesPerLabel(low, high, step float64) float64 {
	room := 40.0
	if t.horizontal {
		first := formatNumber(nearestMultiple(low, step) + step)
		last := formatNumber(nearestMultiple(high, step))
		room = max(56, float64(max(smallText.width(first), smallText.width(last)))+20)
	}
	lines := max(step, roundUp(room/t.scale)) / step
	if math.Abs(lines-math.Round(lines)) > 0.1 { // lines at multiples of 2 cannot be labelled at multiples of 5
		lines *= 2
	}
	return math.Round(lines)
}

// evenTicks are the multiples of a step, from the first that is asked for.
type evenTicks struct {
	step  float64
	first int
}

// Ticks implements plot.Ticker.
func (t evenTicks) Ticks(_, high float64) (ticks []plot.Tick) {
	for i := float64(t.first); i*t.step <= high*(1+1e-9); i++ {
		ticks = append(ticks, plot.Tick{Value: i * t.step, Label: formatNumber(i * t.step)})
	}
	return ticks
}

// powerTicks are every so many powers of ten, counting down from the highest.
func powerTicks(low, high, every int) (ticks plot.ConstantTicks) {
	for power := high; power >= low; power -= every {
		label := formatNumber(math.Pow10(power))
		if power < -2 || power > 3 {
			label = formatPowerOfTen(power)
		}
		ticks = append(ticks, plot.Tick{Value: math.Pow10(power), Label: label})
	}
	return ticks
}

// logScale puts zero at the bottom of the axis, where gonum's panics.
type logScale struct{}

// Normalize implements plot.Normalizer.
func (logScale) Normalize(low, high, x float64) float64 {
	return (math.Log(max(x, low)) - math.Log(low)) / (math.Log(high) - math.Log(low))
}
