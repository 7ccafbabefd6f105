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
	Along  [2]float64 // the direction and length of the longer standard deviation
	Across float64    // the length of the shorter one

	// With a radius, the centre goes round a circle, or round a regular polygon of so many corners.
	Radius  float64
	Corners float64
}

// Scatter draws the clouds' points in hundredths, taking the clouds in turn so that classes alternate.
func Scatter(clouds []Cloud, seed uint64) *model.Data {
	data := Blank()
	random := rand.New(rand.NewPCG(seed, 0))
	mostPoints := 0
	for _, cloud := range clouds {
		mostPoints = max(mostPoints, cloud.Points)
	}
	for i := range mostPoints {
		for _, cloud := range clouds {
			if i >= cloud.Points {
				continue
			}
			for int(cloud.Class) >= len(data.Classes) {
				data = AddClass(data)
			}
			x, y := cloud.randomPoint(i, random)
			data.X = append(data.X, math.Round(x*100)/100, math.Round(y*100)/100)
			data.Class = append(data.Class, cloud.Class)
		}
	}
	return data
}

// randomPoint draws the cloud's ith point.
func (c Cloud) randomPoint(i int, random *rand.Rand) (x, y float64) {
	centreX, centreY := c.centreFor(i)
	along, across := truncatedNormal(random)

	// Both are multiples of the vector Along: as it is, and turned by a right angle.
	across *= c.Across / math.Hypot(c.Along[0], c.Along[1])
	x = centreX + along*c.Along[0] - across*c.Along[1]
	y = centreY + along*c.Along[1] + across*c.Along[0]
	return x, y
}

// centreFor is the ith place on the circle or polygon. Steps of the golden angle spread any number of them evenly.
func (c Cloud) centreFor(i int) (x, y float64) {
	angle := float64(i) * math.Pi * (3 - math.Sqrt(5))
	radius := c.Radius
	if c.Corners > 0 {
		angleFromMiddleOfSide := math.Mod(angle, 2*math.Pi/c.Corners) - math.Pi/c.Corners
		radius /= math.Cos(angleFromMiddleOfSide)
	}
	return c.Centre[0] + radius*math.Sin(angle), c.Centre[1] + radius*math.Cos(angle)
}

// truncatedNormal cuts the tails at two deviations, so that clouds meant to be apart are so for every seed.
func truncatedNormal(random *rand.Rand) (x, y float64) {
	for {
		x, y = random.NormFloat64(), random.NormFloat64()
		if math.Hypot(x, y) <= 2 {
			return x, y
		}
	}
}
