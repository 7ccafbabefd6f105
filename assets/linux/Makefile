# Installs Perceptron Lab for you, or with `sudo make install PREFIX=/usr/local` for everyone.
# It also runs from where it is: bin/perceptron-lab.
PREFIX ?= $(HOME)/.local
FILES := $(shell find bin share -type f)
REGISTER := update-mime-database "$(PREFIX)/share/mime" 2>/dev/null; update-desktop-database "$(PREFIX)/share/applications" 2>/dev/null; true

.PHONY: install uninstall

install:
	for file in $(FILES); do install -D -m "$$(stat -c %a $$file)" $$file "$(PREFIX)/$$file" || exit; done
	sed -i 's|^Exec=perceptron-lab|Exec="$(PREFIX)/bin/perceptron-lab"|' "$(PREFIX)"/share/applications/*.PerceptronLab.desktop
	@$(REGISTER)

uninstall:
	for file in $(FILES); do rm -f "$(PREFIX)/$$file"; done
	@$(REGISTER)
