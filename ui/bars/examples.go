package bars

import (
	"fyne.io/fyne/v2"

	"perceptron-lab/model/i18n"
	"perceptron-lab/model/lab"
	"perceptron-lab/ui/widgets"
)

// ExampleItems is a menu of the built-in examples, in their submenus.
func ExampleItems(kit *widgets.Kit, open func(name string) error) []*fyne.MenuItem {
	top := fyne.NewMenu("")
	submenus := map[string]*fyne.Menu{} // by path
	for _, example := range lab.Examples() {
		menu := top
		path := ""
		for _, name := range example.Menus() {
			path += "/" + name
			if submenus[path] == nil {
				item := widgets.Submenu(i18n.Lookup(name))
				menu.Items = append(menu.Items, item)
				submenus[path] = item.ChildMenu
			}
			menu = submenus[path]
		}
		menu.Items = append(menu.Items, kit.Item(i18n.Lookup(example.Title), func() { kit.Report(open(example.Name)) }))
	}
	return top.Items
}
