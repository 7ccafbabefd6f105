package explain

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	latexSigns = strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `$<$`, ">", `$>$`, "|", `\textbar{}`, "[", "{[}", "]", "{]}", "*", "{*}",
		"−", `$-$`, "×", `$\times$`, "·", `$\cdot$`, "±", `$\pm$`, "≥", `$\geq$`, "≤", `$\leq$`, "≠", `$\neq$`, "≈", `$\approx$`,
		"←", `$\leftarrow$`, "→", `$\rightarrow$`, "‖", `$\|$`, "′", `${}'$`, "…", `\ldots{}`, "ŷ", `$\hat{y}$`,
		"Δ", `$\Delta$`, "Σ", `$\Sigma$`, "α", `$\alpha$`, "β", `$\beta$`, "γ", `$\gamma$`, "ε", `$\varepsilon$`, "η", `$\eta$`, "θ", `$\theta$`,
	)
	scripts  = regexp.MustCompile("[₀-₉ᵢₙⱼ]+|[⁰¹²³⁴-⁹⁻]+")
	unscript = strings.NewReplacer(
		"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9", "ᵢ", "i", "ₙ", "n", "ⱼ", "j",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9", "⁻", "-",
	)
)

// EscapeLaTeX is text that LaTeX will set as it reads, with our signs turned into mathematics.
func EscapeLaTeX(text string) string {
	text = latexSigns.Replace(Printable(text))
	return scripts.ReplaceAllStringFunc(text, func(script string) string {
		if strings.ContainsAny(script, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻") {
			return "${}^{" + unscript.Replace(script) + "}$"
		}
		return "${}_{" + unscript.Replace(script) + "}$"
	})
}

// latexLayout is a plain tabular, which needs no package and also works on a slide.
func latexLayout(columns []Column) layout {
	join := func(cells []string) string { return strings.Join(cells, " & ") + " \\\\\n" }
	return layout{
		head: "{\\small\\setlength{\\tabcolsep}{3pt}\n\\begin{tabular}{" + strings.Repeat("r", len(columns)) + "}\n\\hline\n" +
			join(heads(columns, EscapeLaTeX)) + "\\hline\n",
		foot: "\\hline\n\\end{tabular}}\n",
		row: func(cells []string) string {
			for i := range cells {
				cells[i] = EscapeLaTeX(cells[i])
			}
			return join(cells)
		},
	}
}

// ruledLatexLayout has a box to write in for each cell.
func ruledLatexLayout(columns []Column) layout {
	plain := latexLayout(columns)
	boxes := strings.Repeat(fmt.Sprintf("|p{\\dimexpr\\textwidth/%d-7pt}", len(columns)), len(columns)) + "|"
	return layout{
		head: strings.Replace(plain.head, "{"+strings.Repeat("r", len(columns))+"}", "{"+boxes+"}", 1),
		foot: strings.TrimPrefix(plain.foot, "\\hline\n"),
		row:  func(cells []string) string { return plain.row(cells) + "\\hline\n" },
	}
}
