package model

// Extras is a set of inputs made from the first two features.
type Extras uint8

// The extra inputs.
const (
	Product Extras = 1 << iota
	FirstSquared
	SecondSquared
)

// List is its members, in the order in which they follow the features.
func (e Extras) List() (list []Extras) {
	for one := Product; one <= e; one <<= 1 {
		if e&one != 0 {
			list = append(list, one)
		}
	}
	return list
}

// Factors are the two features, from 1, whose product one extra input is.
func (e Extras) Factors() (i, j int) {
	switch e {
	case FirstSquared:
		return 1, 1
	case SecondSquared:
		return 2, 2
	}
	return 1, 2
}
