package dataset

import (
	"math"
	"math/rand/v2"

	"perceptron-lab/model"
)

// Cloud is points of one class scattered normally about a centre.
type Cloud struct {
	Class  uint8
	Points int
	Centre [2]float64
	Along  [2]float64 // the direction and length of the longer deviation
	Across float64    // the shorter one

	// With a radius, the centre goes round a circle, or round a regular polygon of so many corners.
	Radius  float64
	Corners float64
}

// Scatter draws the clouds' points in hundredths, taking the clouds in turn so that classes alternate.
func Scatter(clouds []Cloud, seed uint64) *model.Data {
	data, random := Blank(), rand.New(rand.NewPCG(seed, 0))
	for i, more := 0, true; more; i++ {
		more = false
		for _, cloud := range clouds {
			if i < cloud.Points {
				x, y := cloud.around(i).draw(random)
				for int(cloud.Class) >= len(data.Classes) {
					data = AddClass(data)
				}
				data.X = append(data.X, math.Round(x*100)/100, math.Round(y*100)/100)
				data.Class, more = append(data.Class, cloud.Class), true
			}
		}
	}
	return data
}

// around is the cloud moved to its ith place on the circle. The golden angle spreads any number of them evenly.
func (c Cloud) around(i int) Cloud {
	angle, radius := float64(i)*math.Pi*(3-math.Sqrt(5)), c.Radius
	if c.Corners > 0 {
		radius /= math.Cos(math.Mod(angle, 2*math.Pi/c.Corners) - math.Pi/c.Corners)
	}
	c.Centre = [2]float64{c.Centre[0] + radius*math.Sin(angle), c.Centre[1] + radius*math.Cos(angle)}
	return c
}

// draw cuts the tails at two deviations, so that clouds meant to be apart are so for every seed.
func (c Cloud) draw(random *rand.Rand) (x, y float64) {
	along, across := random.NormFloat64(), random.NormFloat64()
	if math.Hypot(along, across) > 2 {
		return c.draw(random)
	}
	across *= c.Across / math.Hypot(c.Along[0], c.Along[1])
	return c.Centre[0] + along*c.Along[0] - across*c.Along[1], c.Centre[1] + along*c.Along[1] + across*c.Along[0]
}
