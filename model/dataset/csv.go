package dataset

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"perceptron-lab/assets/words"
	"perceptron-lab/model"
)

// ReadCSV reads rows of numbers that end in a class, with or without a header.
func ReadCSV(r io.Reader) (*model.Data, error) {
	text, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(text))
	records, err := csv.NewReader(strings.NewReader(lines)).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(records) == 0 || len(records[0]) < 2 {
		return nil, words.Errorf("a table needs a column of numbers and a column of classes")
	}
	data, n := &model.Data{}, len(records[0])-1
	if _, err := ParseNumber(records[0][0]); err != nil {
		data.Features, records = records[0][:n], records[1:]
	}
	for i := len(data.Features); i < n; i++ {
		data.Features = append(data.Features, "x"+strconv.Itoa(i+1))
	}
	for _, record := range records {
		data.Classes = append(data.Classes, strings.TrimSpace(record[n]))
	}
	slices.SortFunc(data.Classes, func(a, b string) int {
		x, _ := ParseNumber(a)
		y, _ := ParseNumber(b)
		return cmp.Or(cmp.Compare(x, y), cmp.Compare(a, b))
	})
	if data.Classes = slices.Compact(data.Classes); len(data.Classes) < 2 || len(data.Classes) > 64 {
		return nil, words.Errorf("the last column has %d classes, but 2 to 64 are needed", len(data.Classes))
	}
	for row, record := range records {
		for _, cell := range record[:n] {
			v, err := ParseNumber(cell)
			if err != nil {
				return nil, words.Errorf("row %d: %w", row+1, err)
			}
			data.X = append(data.X, v)
		}
		data.Class = append(data.Class, uint8(slices.Index(data.Classes, strings.TrimSpace(record[n]))))
	}
	return data, nil
}
