package widgets

import "fyne.io/fyne/v2"

// Item makes a menu item.
func (k *Kit) Item(text string, action func()) *fyne.MenuItem {
	return fyne.NewMenuItem(text, func() { k.Press(action) })
}

// CheckedItem makes a menu item that may have a tick.
func (k *Kit) CheckedItem(text string, checked bool, action func()) *fyne.MenuItem {
	item := k.Item(text, action)
	item.Checked = checked
	return item
}

// OptionalItem makes a menu item that may be disabled.
func (k *Kit) OptionalItem(text string, enabled bool, action func()) *fyne.MenuItem {
	item := k.Item(text, action)
	item.Disabled = !enabled
	return item
}

// LabelItem makes a menu item that only says something.
func LabelItem(text string) *fyne.MenuItem {
	return &fyne.MenuItem{Label: text, Disabled: true}
}

// Submenu makes a menu item that opens others.
func Submenu(text string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: text, ChildMenu: fyne.NewMenu("", items...)}
}

// AxisItems offers the first of some features or weights for an axis, with a tick on the one that lies along it.
func (k *Kit) AxisItems(count, chosen int, name func(index int) string, choose func(index int)) []*fyne.MenuItem {
	const mostListed = 64
	var items []*fyne.MenuItem
	for i := range min(count, mostListed) {
		items = append(items, k.CheckedItem(Shorten(name(i), 40), i == chosen, func() { choose(i) }))
	}
	return items
}
