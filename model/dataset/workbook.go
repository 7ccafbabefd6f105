package dataset

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"io/fs"
	"path"
	"strings"

	"perceptron-lab/model/i18n"
)

// An xlsx workbook is a zip archive of XML parts. They are decoded here and in sheet.go because
// excelize's row reader hides each cell's format, merged cells, and the error of a sheet that is cut short.

const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xd0\xcf\x11\xe0" // of an .xls file, and of any workbook with a password

	// A workbook with a password has a part named EncryptedPackage. This is how that begins in UTF-16.
	encryptedPartName = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00"
)

type workbook struct {
	archive       *zip.Reader
	sheets        []sheetEntry
	activeSheet   int            // the one that was on show
	sharedStrings []richText     // a cell of text holds only an index into these
	formats       []numberFormat // by the number of a cell's style
	is1904        bool           // days are counted from 1904, as on old Macs
}

type sheetEntry struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	ID    string `xml:"id,attr"`
	part  string // its path in the archive
}

func errDamaged(cause error) error {
	return i18n.Errorf("it is damaged, or not an xlsx workbook (%v)", cause)
}

// errCompoundFile says why a file that begins with compoundSignature cannot be read.
func errCompoundFile(file []byte) error {
	if bytes.Contains(file, []byte(encryptedPartName)) {
		return i18n.Errorf("the workbook has a password: save a copy without one")
	}
	return errOtherSpreadsheet()
}

// openWorkbook gives the records of one sheet, and tells the table which sheets there are.
func (b *builder) openWorkbook(file []byte) (recordSource, error) {
	book, err := unzipWorkbook(file)
	if err != nil {
		return nil, err
	}
	table := b.table
	table.Sheets = book.sheetNames()
	sheet, err := book.chooseSheet(b.dialect.Sheet)
	if err != nil {
		return nil, err
	}
	table.Sheet = sheet.Name
	if len(table.Sheets) > 1 {
		table.note(i18n.T("Read the sheet %q, one of %d.", table.Sheet, len(table.Sheets)))
	}
	b.dialect.Decimal = cmp.Or(b.dialect.Decimal, workbookMark)
	return book.records(sheet), nil
}

// unzipWorkbook reads all but the sheets themselves.
func unzipWorkbook(file []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, errDamaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, MaxBytes+1) // so that the sum cannot overflow
	}
	if size > MaxBytes {
		return nil, i18n.Errorf("unzipped, it is larger than the limit of %d MB", MaxBytes>>20)
	}
	book := &workbook{archive: archive}
	err = book.readIndex()
	if err != nil {
		return nil, errDamaged(err)
	}
	return book, nil
}

// workbookIndex is the workbook's main part.
type workbookIndex struct {
	Sheets []sheetEntry `xml:"sheets>sheet"`
	View   struct {
		Active int `xml:"activeTab,attr"`
	} `xml:"bookViews>workbookView"`
	Properties struct {
		Is1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
}

// readIndex reads the list of sheets, and the texts and formats that they share.
func (w *workbook) readIndex() error {
	rootParts, err := w.relatedParts("")
	if err != nil {
		return err
	}
	indexPart := rootParts["officeDocument"]
	parts, err := w.relatedParts(indexPart)
	if err != nil {
		return err
	}
	var index workbookIndex
	err = w.decodePart(indexPart, &index)
	if err != nil {
		return err
	}
	if len(index.Sheets) == 0 {
		return i18n.Errorf("it has no sheets")
	}
	w.sheets = index.Sheets
	w.activeSheet = index.View.Active
	w.is1904 = index.Properties.Is1904
	for i := range w.sheets {
		w.sheets[i].part = parts[w.sheets[i].ID]
	}
	err = w.readSharedStrings(parts["sharedStrings"])
	if err != nil {
		return err
	}
	return w.readFormats(parts["styles"])
}

func (w *workbook) decodePart(part string, into any) error {
	text, err := fs.ReadFile(w.archive, part)
	if err != nil {
		return err
	}
	return xml.Unmarshal(text, into)
}

// relationship leads from one part to another.
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// relatedParts gives the paths of the parts that a part refers to, both by their ids and by their kinds.
func (w *workbook) relatedParts(part string) (map[string]string, error) {
	var file struct {
		Relationships []relationship `xml:"Relationship"`
	}
	folder, name := path.Split(part)
	err := w.decodePart(folder+"_rels/"+name+".rels", &file)
	if err != nil {
		return nil, err
	}
	parts := map[string]string{}
	for _, related := range file.Relationships {
		target, isAbsolute := strings.CutPrefix(related.Target, "/")
		if !isAbsolute {
			target = path.Join(folder, target)
		}
		parts[related.ID] = target
		parts[path.Base(related.Type)] = target
	}
	return parts, nil
}

func (w *workbook) readSharedStrings(part string) error {
	if part == "" {
		return nil
	}
	var file struct {
		Strings []richText `xml:"si"`
	}
	err := w.decodePart(part, &file)
	w.sharedStrings = file.Strings
	return err
}
