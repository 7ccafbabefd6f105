package dataset

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"perceptron-lab/model/i18n"
)

// An xlsx workbook is a zip archive of XML parts. They are decoded here and in sheet.go because
// excelize's row reader hides each cell's format, merged cells, and the error of a sheet that is cut short.

const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xd0\xcf\x11\xe0" // of an .xls file, and of any workbook with a password
)

type workbook struct {
	archive *zip.Reader
	sheets  []sheetEntry
	active  int
	strings []richText
	formats []numberFormat // by the number of a cell's style
	is1904  bool           // days are counted from 1904, as on old Macs
}

type sheetEntry struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	ID    string `xml:"id,attr"`
	part  string
}

func damaged(err error) error {
	return i18n.Errorf("it is damaged, or not an xlsx workbook (%v)", err)
}

func errCompound(file []byte) error {
	if bytes.Contains(file, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")) { // its part EncryptedPackage
		return i18n.Errorf("the workbook has a password: save a copy without one")
	}
	return errOtherSpreadsheet()
}

// inSheet names the sheet that an error is in, if there are others to choose.
func (t *Table) inSheet(err error) error {
	if len(t.Sheets) < 2 {
		return err
	}
	return i18n.Errorf("in the sheet %q (--sheet), %w", t.Sheet, err)
}

func (b *builder) openWorkbook(file []byte) (source, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, MaxBytes+1)
	}
	if size > MaxBytes {
		return nil, i18n.Errorf("unzipped, it is larger than the limit of %d MB", MaxBytes>>20)
	}
	book := &workbook{archive: archive}
	if err := book.readIndex(); err != nil {
		return nil, damaged(err)
	}
	t := b.table
	for _, sheet := range book.sheets {
		t.Sheets = append(t.Sheets, sheet.Name)
	}
	at := slices.IndexFunc(t.Sheets, func(name string) bool { return strings.EqualFold(name, b.dialect.Sheet) })
	if b.dialect.Sheet == "" {
		at = book.likelySheet()
	} else if at < 0 {
		return nil, i18n.Errorf("there is no sheet %q, only %s", b.dialect.Sheet, strings.Join(t.Sheets, ", "))
	}
	t.Sheet = t.Sheets[at]
	if len(t.Sheets) > 1 {
		t.note(i18n.T("Read the sheet %q, one of %d.", t.Sheet, len(t.Sheets)))
	}
	b.dialect.Decimal = cmp.Or(b.dialect.Decimal, stored)
	return book.records(book.sheets[at]), nil
}

func (w *workbook) decode(part string, into any) error {
	text, err := fs.ReadFile(w.archive, part)
	if err != nil {
		return err
	}
	return xml.Unmarshal(text, into)
}

// link leads from one part to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// linksOf finds the parts that a part refers to, both by their ids and by their kinds.
func (w *workbook) linksOf(part string) (map[string]string, error) {
	var file struct {
		Links []link `xml:"Relationship"`
	}
	folder, name := path.Split(part)
	err := w.decode(folder+"_rels/"+name+".rels", &file)
	parts := map[string]string{}
	for _, l := range file.Links {
		target, fromRoot := strings.CutPrefix(l.Target, "/")
		if !fromRoot {
			target = path.Join(folder, target)
		}
		parts[l.ID] = target
		parts[path.Base(l.Type)] = target
	}
	return parts, err
}

// readIndex reads all but the sheets themselves.
func (w *workbook) readIndex() error {
	var index struct {
		Sheets []sheetEntry `xml:"sheets>sheet"`
		View   struct {
			Active int `xml:"activeTab,attr"`
		} `xml:"bookViews>workbookView"`
		Properties struct {
			Is1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
	}
	root, err := w.linksOf("")
	if err != nil {
		return err
	}
	parts, err := w.linksOf(root["officeDocument"])
	if err = cmp.Or(err, w.decode(root["officeDocument"], &index)); err != nil {
		return err
	}
	if len(index.Sheets) == 0 {
		return i18n.Errorf("it has no sheets")
	}
	w.sheets = index.Sheets
	w.active = index.View.Active
	w.is1904 = index.Properties.Is1904
	for i := range w.sheets {
		w.sheets[i].part = parts[w.sheets[i].ID]
	}
	return cmp.Or(w.readStrings(parts["sharedStrings"]), w.readFormats(parts["styles"]))
}

func (w *workbook) readStrings(part string) error {
	if part == "" {
		return nil
	}
	var file struct {
		Strings []richText `xml:"si"`
	}
	err := w.decode(part, &file)
	w.strings = file.Strings
	return err
}

// likelySheet is the visible one that looks most like a table. Of equals it is the one that was on show, or the first.
func (w *workbook) likelySheet() int {
	var visible []int
	for i, sheet := range w.sheets {
		if hidden := strings.HasSuffix(strings.ToLower(sheet.State), "hidden"); !hidden && i == w.active {
			visible = slices.Insert(visible, 0, i)
		} else if !hidden {
			visible = append(visible, i)
		}
	}
	likeliest, most := append(visible, 0)[0], 0
	if len(visible) < 2 {
		return likeliest
	}
	for _, i := range visible {
		if numbers := w.numbersInRows(w.sheets[i]); numbers > most {
			likeliest, most = i, numbers
		}
	}
	return likeliest
}

// numbersInRows tells data, with two numbers in each of two rows, from a list of settings with one, and a cover with none.
// A sheet with a fault counts as data, so that reading it names the fault.
func (w *workbook) numbersInRows(sheet sheetEntry) int {
	const enough = 2
	counts := []int{0, 0}
	err := w.records(sheet)(func(r record, _ float64) error {
		if filled(r.cells) > 1 {
			counts = append(counts, len(slices.DeleteFunc(r.clone().cells, func(cell string) bool { return !isNumber(cell) })))
		}
		if r.line > sampleRows {
			return io.EOF
		}
		return nil
	})
	if err != nil && !errors.Is(err, io.EOF) {
		return enough
	}
	slices.Sort(counts)
	return min(counts[len(counts)-2], enough)
}
