package lab

import (
	"cmp"
	"strconv"

	"perceptron-lab/model"
	"perceptron-lab/model/i18n"
)

var orderSyntax = syntax[model.Order]{parse: parseOrder, write: writeOrder}

func parseOrder(text string) (model.Order, error) {
	switch kind := model.OrderKind(text); kind {
	case Auto:
		return model.Order{}, nil
	case model.Cyclic, model.Mixed, model.Shuffle:
		return model.Order{Kind: kind}, nil
	}
	rows, err := parseLists(text, parseRow)
	return model.Order{Kind: model.Listed, Lists: rows}, err
}

func writeOrder(order model.Order) string { return cmp.Or(order.String(), Auto) }

// parseRow turns a row's number, which people count from 1, into its index.
func parseRow(text string) (int32, error) {
	row, err := strconv.ParseInt(text, 10, 32)
	if err != nil || row < 1 {
		return 0, i18n.Errorf("%q is not a row number; give cyclic, mixed, shuffle, or rows such as 2, 3, 4, 1", text)
	}
	return int32(row - 1), nil
}
