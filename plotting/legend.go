package plotting

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"perceptron-lab/model"
	"perceptron-lab/model/explain"
	"perceptron-lab/model/i18n"
)

// legend flows along the bottom of a picture, outside the data.
type legend []key

type key struct {
	text   string
	sample func(p pen, at vg.Point)
}

const legendLine, sampleWidth, mostNamed = 20, 26, 12

func lineKey(text string, style draw.LineStyle) key {
	if len(style.Dashes) > 0 {
		style.Dashes = []vg.Length{style.Dashes[0] * 0.6, style.Dashes[1] * 0.5}
	}
	return key{text, func(p pen, at vg.Point) { p.line(style, at.Sub(pt(10, 0)), at.Add(pt(10, 0))) }}
}

// flow visits each key with its offset from the top left corner, and gives the height of them all.
func (l legend) flow(width vg.Length, visit func(k key, offset vg.Point)) vg.Length {
	at := pt(0, -legendLine/2)
	for _, k := range l {
		k.text = small.cut(k.text, width-sampleWidth)
		wide := sampleWidth + small.width(k.text)
		if at.X > 0 && at.X+wide > width {
			at = pt(0, at.Y-legendLine)
		}
		visit(k, at)
		at.X += wide + 16
	}
	return legendLine/2 + 4 - at.Y
}

func (l legend) texts() (all string) {
	for _, k := range l {
		all += k.text + "\n"
	}
	return all
}

func (l legend) height(width vg.Length) vg.Length { return l.flow(width, func(key, vg.Point) {}) }

func (l legend) draw(p pen, topLeft vg.Point, width vg.Length) {
	l.flow(width, func(k key, offset vg.Point) {
		at := topLeft.Add(offset)
		k.sample(p, at.Add(pt(10, 0)))
		p.write(k.text, small, p.Faint, at.Add(pt(sampleWidth, 0)), left)
	})
}

// legend does not depend on the step, so that the axes hold still during training.
func (s *Plane) legend(theme *Theme) legend {
	keys := legend{
		lineKey(i18n.T("after this step"), theme.afterStyle()),
		lineKey(i18n.T("before"), theme.beforeStyle()),
		{i18n.T("this point"), func(p pen, at vg.Point) { p.halo(at, 6) }},
		{i18n.T("wrong now"), func(p pen, at vg.Point) { p.fill(ring(at, 6, 1.6), p.Ink) }},
	}
	if s.Rivals != nil {
		keys = append(legend{lineKey(s.Rivals[0].Name, theme.rivalStyle(0)), lineKey(s.Rivals[1].Name, theme.rivalStyle(1))}, keys[1:]...)
	}
	keys = s.withNetwork(keys, theme)
	if s.Settings.Pocket {
		keys = append(keys, lineKey(i18n.T("pocket"), theme.pocketStyle()))
	}
	if s.hasZone() {
		keys = append(keys, lineKey(i18n.T("dead zone"), theme.zoneStyle()))
	}
	for class := 0; s.Figure && class < min(len(s.Data.Classes), mostNamed); class++ {
		name := explain.Class(s.Data, s.Settings.Targets, class)
		keys = append(keys, key{name, func(p pen, at vg.Point) { p.mark(class, 5, at) }})
	}
	return keys
}

func (s *Plane) withNetwork(keys legend, theme *Theme) legend {
	if s.namesUnits() && !s.unitsDecideTogether() {
		keys = keys[1:] // there is no one line
	}
	for unit := 0; s.namesUnits() && unit < min(s.Units, 6); unit++ {
		keys = append(keys, lineKey(explain.UnitName(s.Learner, unit), s.unitStyle(theme, unit)))
	}
	if s.FeatureMap.Hidden != nil {
		keys = append(keys, lineKey(i18n.T("hidden units"), theme.hiddenStyle()))
	}
	if s.Data.Labels != nil || (s.Data.OnePerClass() && s.Abstains()) {
		keys = append(keys, key{s.ClassName(model.NoClass), func(p pen, at vg.Point) {
			box := inset(vg.Rectangle{Min: at, Max: at}, -6).Path()
			p.fill(box, p.region(model.NoClass))
			p.stroke(box, solid(p.Faint, 1))
		}})
	}
	return keys
}
