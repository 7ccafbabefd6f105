package plotting

import "perceptron-lab/model/i18n"

// The most units and classes that a legend names.
const (
	mostNamedUnits   = 6
	mostNamedClasses = 12
)

// legend does not depend on the step, so that the axes hold still during training.
func (s *Plane) legend(theme *Theme) legend {
	entries := make(legend, 0, 8)
	add := func(text string, symbol legendSymbol) {
		entries = append(entries, legendEntry{text: text, symbol: symbol})
	}
	if s.hasOwnBoundary() {
		add(i18n.T("after this step"), lineSymbol(theme.afterStyle()))
	}
	for i, rival := range s.Rivals {
		add(rival.Name, lineSymbol(theme.rivalStyle(i)))
	}
	add(i18n.T("before"), lineSymbol(theme.beforeStyle()))
	add(i18n.T("this point"), haloSymbol{})
	add(i18n.T("wrong now"), ringSymbol{})
	units := s.unitsWithLines()
	for unit := range min(len(units), mostNamedUnits) {
		add(units[unit], lineSymbol(s.unitStyle(theme, unit)))
	}
	if s.HiddenUnits {
		add(i18n.T("hidden units"), lineSymbol(theme.hiddenStyle()))
	}
	if s.NoClassName != "" {
		add(s.NoClassName, noClassSymbol{})
	}
	if s.Pocket != nil {
		add(i18n.T("pocket"), lineSymbol(theme.pocketStyle()))
	}
	if s.hasDeadZoneLines() {
		add(i18n.T("dead zone"), lineSymbol(theme.deadZoneStyle()))
	}
	for class := range min(len(s.ClassNames), mostNamedClasses) {
		add(s.ClassNames[class], markerSymbol{class: class})
	}
	return entries
}
