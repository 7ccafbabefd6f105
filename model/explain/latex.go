package explain

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// latexSigns are pairs of a character and what LaTeX needs in its place.
var latexSigns = strings.NewReplacer(append(greekSigns(),
	`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
	"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `$<$`, ">", `$>$`, "|", `\textbar{}`,
	"[", "{[}", "]", "{]}", "*", "{*}",
	"−", `$-$`, "×", `$\times$`, "·", `$\cdot$`, "±", `$\pm$`,
	"≥", `$\geq$`, "≤", `$\leq$`, "≠", `$\neq$`, "≈", `$\approx$`,
	"←", `$\leftarrow$`, "→", `$\rightarrow$`, "‖", `$\|$`, "′", `${}'$`, "…", `\ldots{}`, "ŷ", `$\hat{y}$`,
	"\u00b5", `$\mu$`, "\u00b0", `${}^\circ$`, // the signs for micro and degree
)...)

// scripts finds a subscript or a superscript, and unscript gives its ordinary characters.
var (
	scripts  = regexp.MustCompile("[₀-₉ᵢₙⱼ]+|[⁰¹²³⁴-⁹⁻]+")
	unscript = strings.NewReplacer(
		"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9",
		"ᵢ", "i", "ₙ", "n", "ⱼ", "j", "⁻", "-",
	)
)

// EscapeLaTeX is text that LaTeX will set as it reads, with our signs turned into mathematics.
func EscapeLaTeX(text string) string {
	text = latexSigns.Replace(norm.NFC.String(Printable(text)))
	return scripts.ReplaceAllStringFunc(text, func(script string) string {
		if strings.ContainsAny(script, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻") {
			return "${}^{" + unscript.Replace(script) + "}$"
		}
		return "${}_{" + unscript.Replace(script) + "}$"
	})
}

// greekSigns are pairs of a Greek letter and its mathematics, for all of the alphabet.
func greekSigns() (pairs []string) {
	const names = `\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu
		\nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \varphi \chi \psi \omega`
	const capitals = `A B \Gamma \Delta E Z H \Theta I K \Lambda M
		N \Xi O \Pi P \Sigma \Sigma T \Upsilon \Phi X \Psi \Omega`
	for first, letters := range map[rune]string{0x3b1: names, 0x391: capitals} {
		for i, name := range strings.Fields(letters) {
			pairs = append(pairs, string(first+rune(i)), "$"+name+"$")
		}
	}
	return pairs
}

// needsUnicodeTeX is true of a character that stops pdfLaTeX with its usual fonts.
func needsUnicodeTeX(r rune) bool {
	const ogonek = 0x328
	parts := []rune(norm.NFD.String(string(r)))
	accented := r < 0x180 && len(parts) == 2 && parts[1] != ogonek
	return r >= utf8.RuneSelf && !accented && !strings.ContainsRune(otherLatin, r)
}

// otherLatin is ß æ Æ ø Ø œ Œ ł Ł ı – — ‘ ’ “ ”, which pdfLaTeX can also set.
const otherLatin = "\u00df\u00e6\u00c6\u00f8\u00d8\u0153\u0152\u0142\u0141\u0131\u2013\u2014\u2018\u2019\u201c\u201d"
