package dataset

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// Each of arrayForms holds these points and classes.
var (
	arrayPoints  = []float64{0.5, -1, 2, 3, 4, 1.25, 0, 7}
	arrayClasses = []uint8{0, 1, 1, 0}
)

var arrayForms = map[string]string{
	"Python": "rows = [[0.5,-1,0],\n  [2,3,1],\n  [4,1.25,1],\n  [0,7,0]]\n",

	"on one line": "[[0.5, -1, 0], [2, 3, 1], [4, 1.25, 1], [0, 7, 0]]",

	"formatted": "" +
		"data = [\n" +
		"    # x1, x2, class\n" +
		"    [0.5, -1, 0],  # first\n" +
		"    [2, 3, 1],\n" +
		"    [4, 1.25, 1],\n" +
		"    [0, 7, 0],\n" +
		"]\n",

	"JSON": "" +
		"[\n [\n  0.5,\n  -1,\n  0\n ],\n" +
		" [\n  2,\n  3,\n  1\n ],\n" +
		" [\n  4,\n  1.25,\n  1\n ],\n" +
		" [\n  0,\n  7,\n  0\n ]\n]",

	"pairs": "train = [((0.5, -1), 0), ((2, 3), 1), ((4, 1.25), 1), ((0, 7), 0)]",

	"pairs of arrays": "[(array([0.5, -1]), 0), (array([2, 3]), 1),\n (array([4, 1.25]), 1), (array([0, 7]), 0)]",

	"truth values": "[[0.5, -1, False], [2, 3, True], [4, 1.25, True], [0, 7, False]]",

	"words": `[[0.5, -1, 'no [a]'], [2, 3, "yes"], [4, 1.25, 'yes'], [0, 7, 'no [a]']]`,

	"NumPy's repr": "" +
		"array([[ 0.5 , -1.  ,  0.  ],\n" +
		"       [ 2.  ,  3.  ,  1.  ],\n" +
		"       [ 4.  ,  1.25,  1.  ],\n" +
		"       [ 0.  ,  7.  ,  0.  ]], dtype=float32)",

	"NumPy's print": "[[ 5.0e-01 -1.\n   0.  ]\n [ 2.    3.    1.  ]\n [ 4.    1.25  1.  ]\n [ 0.    7.    0.  ]]",

	"NumPy's scalars": "" +
		"[[np.float64(0.5), np.float64(-1.0), np.int64(0)], [np.float64(2), 3, 1], [4, 1.25, 1], [0, 7, 0]]",

	"X and y": "" +
		"import numpy as np\n\n" +
		"X = np.array([[0.5, -1], [2, 3],\n" +
		"  [4, 1.25], [0, 7]])\n" +
		"y = np.array([0, 1,\n" +
		" 1, 0])\n" +
		"eta = 0.1\n",

	"y first": "" +
		">>> labels = np.array([[0], [1], [1], [0]])\n" +
		">>> inputs = np.array([[0.5, -1], [2, 3], [4, 1.25], [0, 7]], dtype=float)",

	"y reshaped": "X = np.array([[0.5, 2, 4, 0], [-1, 3, 1.25, 7]]).T\ny = np.array([0, 1, 1, 0]).reshape(-1, 1)",

	"both printed": "[[ 0.5 -1. ]\n [ 2.   3. ]\n [ 4.   1.25]\n [ 0.   7. ]]\n[0 1 1 0]",

	"columns": "a = [0.5, 2, 4, 0]\nb = [-1, 3, 1.25, 7]\nd = [0, 1, 1, 0]",

	"MATLAB": "% my points\nM = [0.5 -1 0\n     2 3 1 % second\n     4 1.25 ...\n 1\n     0 7 0];\n",

	"MATLAB's ;": "[0.5,-1,0; 2,3,1;\r\n4,1.25,1; 0,7,0;]",

	"MATLAB's '": "D = [0.5 2 4 0; -1 3 1.25 7; 0 1 1 0]';",

	"MATLAB's P and T": "P = [0.5 2 4 0; -1 3 1.25 7]; T = [0 1 1 0];",

	"MATLAB's display": "" +
		"M =\n\n" +
		"    0.5000   -1.0000         0\n" +
		"    2.0000    3.0000    1.0000\n" +
		"    4.0000    1.2500    1.0000\n" +
		"         0    7.0000         0\n",

	"a point to a line": "(0.5, −1) → 0\n(2, 3) → 1\n(4, 1.25) → 1\n(0, 7) → 0",

	"the rows alone": "    [0.5, -1, 0],\n    [2, 3, 1],\n    [4, 1.25, 1],\n    [0, 7, 0],\n",

	"fenced": "```python\nX = [[0.5, -1], [2, 3], [4, 1.25], [0, 7]]\ny = [0, 1, 1, 0]\n```",

	"weights too": "" +
		"def main():\n" +
		"    data = [[0.5, -1, 0], [2, 3, 1], [4, 1.25, 1], [0, 7, 0]]\n" +
		"    weights = [0, 1, 1]\n" +
		"    w = [0.0] * 3\n" +
		"    data = np.array(data)\n" +
		"    print(data[0])",

	"printed with names": "X:\n[[ 0.5 -1. ]\n [ 2.   3. ]\n [ 4.   1.25]\n [ 0.   7. ]]\ny: [0 1 1\n 0]",

	"a notebook's pair": "Out[3]:\n(array([[0.5, -1], [2, 3], [4, 1.25], [0, 7]]),\n array([0, 1, 1, 0]))",

	"both at once": "X, y = np.array([[0.5, -1], [2, 3], [4, 1.25], [0, 7]]), np.array([0, 1, 1, 0])",

	"with types": "X: np.ndarray = np.array([[0.5, -1], [2, 3], [4, 1.25], [0, 7]])\ny: list[int] = [0, 1, 1, 0]",

	"MATLAB's ; ...": "" +
		"P = [0.5 2 4 0; ...\n" +
		" -1 3 1.25 7];\n" +
		"T = [0 1 1 0];\n" +
		"net = newp([0 1; -2 2], 1);\n" +
		"y = sim(net, P)",

	"two displayed": "" +
		">> X\nX =\n\n   0.5  -1\n   2   3\n   4   1.25\n   0   7\n\n" +
		">> y\ny =\n\n   0\n   1\n   1\n   0\n",

	"a printed frame": "     a     b  y\n0  0.5 -1.00  0\n1  2.0  3.00  1\n2  4.0  1.25  1\n3  0.0  7.00  0",

	"a numbered list": "1. 0.5 -1 0\n2. 2 3 1\n3. 4 1.25 1\n4. 0 7 0",

	"a title with a vector": "w = [0, 0, 0]\nx1,x2,d\n0.5,-1,0\n2,3,1\n4,1.25,1\n0,7,0",

	"a numbered title": "(1) Marks\n0.5,-1,0\n2,3,1\n4,1.25,1\n0,7,0",
}

func TestArraysReadLikeTheirTable(t *testing.T) {
	for name, text := range arrayForms {
		t.Run(name, func(t *testing.T) {
			data := mustParse(t, text, Choice{}).Data
			checkEqual(t, "the points", data.X, arrayPoints)
			checkEqual(t, "each row's class", data.Class, arrayClasses)
		})
	}
}

func TestArraysThatAreNoTableAreRefused(t *testing.T) {
	checkRefused(t, []refusal{
		{"[[1, 2, 0],\n [3, 4, 1]", "line 1 opens a bracket"},
		{"[[1, 2, 0],\n [3, 4, 1]]]", "line 2 has a bracket too many"},
		{"[[1 2 0]\n [2 2 0]\n ...\n [3 4 1]]", "left out"},
		{"array([[1, 2, 0],\n ...,\n [3, 4, 1]])", "left out"},
		{"[[1, 2, ..., 0], [3, 4, ..., 1]]", "left out"},
		{"X = [[1, 2], [3, 4], [5, 6]]\ny = [0, 1, 1, 0]", "X (3×2), y (1×4)"},
		{"a = [[1, 2], [3, 4]]\nb = [[5, 6], [7, 8]]", "one of their classes"},
		{"X = np.array([[1, 2], [3, 4]]) / 10\ny = [0, 1]", "line 1 sets X"},
		{"X = [[1, 2], [3, 4]]\ny = [0, 1]\nnew = [0, 0]", "new (1×2)"},
		{"X = [[1, 2, 0], [3, 4, 1]]\nnew = [0, 1, 1]", "new (1×3)"},
		{"X = [[1, 0], [3, 1]]\ny = np.where(z == 0, -1, 1)", "line 2 sets y"},
		{"X = [[1, 0], [3, 1]]\ny = [0, 1]\ny[y == 0] = 2", "line 3 sets y"},
		{"X = [[1, 0], [3, 1]]\ny = [0, 1]\nX /= 10", "line 3 sets X"},
		{"p1 = [1; 2]; t1 = 1;\np2 = [-1; 2]; t2 = 0;", "line 1 sets t1"},
		{"p1 = [1; 2]; p2 = [-1; 0]; t = [1 0]", "p1 (2×1)"},
		{"X = [[0, 0], [0, 1], [1, 1]]\ny = [0, 1]", "y (1×2)"},
		{"x1 = [1, 2]\nx2 = [3, 4]\nd = [1, -1]", "x1 (1×2)"},
		{"X = []\nX.append([1, 2])\nlabels = [1, 0]", "no array of their points"},
		{"[1/2 1 0; 1 2 1]", "computes"},
		{"[1 - 2, 0; 3 - 1, 1]", "computes"},
		{"[[1, 2, 0], [3, 1], [4, 5, 1], [2, 2, 0]]", "3 numbers"},
		{"[1, 2, 0, 3, 4, 1, 5, 6, 1]", "only one row"},
		{"M =\n\n   1.0e+03 *\n\n 1.5 0.002 0\n 2.5 0.003 0.001", "mat2str"},
	})
}

func TestMangledArraysAreRefusedOrSound(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 1))
	for _, form := range slices.Sorted(maps.Values(arrayForms)) {
		for range 150 {
			checkRefusedOrSound(t, mangle(random, form, 4, "01,; \n[]()'=.T#"))
		}
	}
}

func TestASquareMatrixHasAColumnForEachPointOnlyIfItIsNamedP(t *testing.T) {
	for text, want := range map[string][]float64{
		"P = [1 2; 3 4]; T = [0 1];":       {1, 3, 2, 4},
		"X = [[1, 2], [3, 4]]\ny = [0, 1]": {1, 2, 3, 4},
	} {
		checkEqual(t, text, mustParse(t, text, Choice{}).Data.X, want)
	}
}
