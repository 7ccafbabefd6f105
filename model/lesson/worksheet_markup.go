package lesson

import (
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// markup is how a format sets each part of a worksheet.
type markup struct {
	begin, heading, paragraph, figure string // each has one %s
	end                               string

	escape    func(text string) string
	textWidth float64 // in points, or 0 for no limit
}

var markdownMarkup = markup{
	begin:     "# %s\n\n",
	heading:   "## %s\n\n",
	paragraph: "%s\n\n",
	figure:    "![](%s)\n\n",
	escape:    explain.EscapeMarkdown,
}

func latexMarkup(landscape bool) markup {
	class := "article"
	if i18n.Current() == i18n.Chinese {
		class = "ctexart" // compiled with XeLaTeX
	}
	geometry := "margin=2cm"
	textWidth := 480.0
	if landscape {
		geometry = "margin=1.5cm,landscape"
		textWidth = 755
	}
	preamble := `\documentclass[a4paper]{` + class + `}
\usepackage[` + geometry + `]{geometry}
\usepackage{graphicx}
\setlength{\parindent}{0pt}\setlength{\parskip}{5pt}\renewcommand{\arraystretch}{1.4}
\newcommand{\sheet}{%s}
\begin{document}
`
	return markup{
		begin:     preamble,
		heading:   `\clearpage\section*{\sheet: %s}` + "\n",
		paragraph: "%s\n\n",
		figure:    `\includegraphics[height=0.36\textheight]{%s}` + "\n\n",
		end:       `\end{document}` + "\n",
		escape:    explain.EscapeLaTeX,
		textWidth: textWidth,
	}
}
