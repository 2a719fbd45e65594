package input

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/memeval/memeval/internal/fuzztest"
	"golang.org/x/text/encoding/unicode/utf32"
)

type entry struct {
	Name string `input:"full_name|name,required"`
	Code string
	Date time.Time
}

func entries(f *File) (out string, err error) {
	for v, err := range f.Records() {
		var e entry
		if err == nil {
			err = v.DecodeStrict(&e)
		}
		if err != nil {
			return out, err
		}
		out += fmt.Sprintf("%s/%s/%s ", e.Name, e.Code, e.Date.Format(time.DateOnly))
	}
	return out, nil
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

var layoutSamples = []string{
	`[{"name":"Zoë","code":1.10,"date":"03/04/2025"},` + "\n" + `{"NAME":" no ","code":"007","date":"13/04/2025"}]`,
	`{"people":[{"fullName":"Zoë","code":1.10,"date":"3 April 2025"},{"name":"no","code":"007","date":20250413}]}`,
	`{"name":"Zoë","code":1.10,"date":"04/03/2025"}` + "\n\n" + `{"name":"no","code":"007","date":"04/13/2025"}`,
	"# note\n- &a {name: Zoë, code: 1.10, date: 2025-04-03}\n- {<<: *a, name: no, code: 007, date: 2025-04-13}\n",
	"Staff, April\n\nFull Name;Code;Date\nZoë;1.10;3.4.25\n;;\n no ;007;13.4.25\n",
	"name\tcode\tdate\nZoë\t1.10\t45750\nno\t007\tApr 13th, 2025\n",
}

func TestEverySavingGivesOneResult(t *testing.T) {
	var files []string
	for _, text := range layoutSamples {
		little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)
		wide, _ := utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewEncoder().String(text)
		files = append(files, wide, text, byteOrderMark+text, little, big, gzipped(little), strings.ReplaceAll(text, "ë", "\xeb"),
			strings.ReplaceAll(text, "ë", "e\u0308"), strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"))
	}
	book := excelize.NewFile()
	for i, cells := range [][]any{{"Staff"}, {"Name", "Code", "Date"}, {"Zoë", "1.10", time.Date(2025, 4, 3, 0, 0, 0, 0, time.UTC)}, {"no", "007", "2025-04-13"}} {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells); err != nil {
			t.Fatal(err)
		}
	}
	packed, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range append(files, packed.String()) {
		got, err := entries(FromBytes("f", []byte(data), Options{Under: "people", Columns: Keys[entry]()}))
		if got != "Zoë/1.10/2025-04-03 no/007/2025-04-13 " || err != nil {
			t.Errorf("%.80q gives %q, %v", data, got, err)
		}
	}
}

func TestADateShownInPartIsTextAsShownAndATimeInFull(t *testing.T) {
	book := excelize.NewFile()
	day := time.Date(2025, 4, 15, 0, 0, 0, 0, time.UTC)
	err := book.SetSheetRow("Sheet1", "A1", &[]any{"Name", "Code", "Date"})
	for i, format := range []int{16, 17, 14} {
		style, _ := book.NewStyle(&excelize.Style{NumFmt: format})
		err = errors.Join(err, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &[]any{"a", day, day}),
			book.SetCellStyle("Sheet1", fmt.Sprint("B", i+2), fmt.Sprint("C", i+2), style))
	}
	packed, _ := book.WriteToBuffer()
	got, failed := entries(FromBytes("f", packed.Bytes(), Options{}))
	if want := "a/15 April/2025-04-15 a/April 2025/2025-04-15 a/2025-04-15/2025-04-15 "; got != want || err != nil || failed != nil {
		t.Errorf("got %q, %v, %v", got, err, failed)
	}
}

func TestANumberSignThatYAMLDropsIsPointedOut(t *testing.T) {
	f := FromBytes("f.yaml", []byte("- name: Order #12\n- name: Order # 13 is a comment\n- name: 'Order' #14\n"), Options{})
	if _, err := entries(f); err != nil || len(f.Warnings()) != 1 || !strings.Contains(f.Warnings()[0], `f.yaml:1: YAML takes "#12"`) {
		t.Errorf("got %q, %v", f.Warnings(), err)
	}
}

func TestErrorsAndLimits(t *testing.T) {
	small := limits{bytes: 200_000, free: 250_000, record: 100_000, document: 1000, text: 50, values: 200, keys: 20, cells: 100, depth: 10, aliased: 20}
	for data, want := range map[string]string{
		"":                                      "f: the file is empty",
		"[\n{\"name\": 1,}]":                    "f:2: invalid JSON",
		`[{"name": "a"`:                         "ends too soon",
		`{"naem": 1}`:                           `f:1: naem: unknown key; did you mean "name"?`,
		"name: a\nName: b":                      "f:2: Name: this key occurs twice",
		"name,date\na,01/02/2025":               "--date-order",
		"name,date\na,2025-03-14 13:05 CST":     "several time zones",
		"name,code\n\xcf\xf0\xe8\xe2\xe5\xf2,a": "save it as UTF-8",
		"name,code\n\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd,a": "save it as UTF-8",
		"name,code\na,b,c":                                         "f:2: the row has 3 cells",
		"name,code\n\"a,b\nc,d":                                    "f:2: a double quote",
		gzipped(layoutSamples[0])[:40]:                             "cut short",
		gzipped(strings.Repeat("[]\n", 1e5)):                       "content is larger than the limit",
		`[[` + strings.Repeat(strings.Repeat(" ", 1000)+"0,", 150): "one record is larger",
		strings.Repeat(`{"name":"a"}`+"\n", 201):                   "more than 200 records",
		"{" + strings.Repeat(`"a":1,`, 30):                         "more than 20 keys",
		"name" + strings.Repeat(",a", 30) + "\nb":                  "more than 20 columns",
		"name,code\n" + strings.Repeat("a\n", 51):                  "f:52: the table has more than 100 cells",
		strings.Repeat("[", 50):                                    "nested more than 10",
		"[[" + strings.Repeat("0,", 300):                           "more than 200 values",
		"name: " + strings.Repeat("a", 60):                         "shorten or split",
		"name: " + strings.Repeat("a", 2000):                       "a YAML file may hold",
		"a: &a [1,1,1,1]\nb: [*a,*a,*a,*a,*a,*a]":                  "aliases expand",
	} {
		f := FromBytes("f", []byte(data), Options{})
		f.limits = small
		if _, err := entries(f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", data, err, want)
		}
	}
}

func FuzzDate(f *testing.F) {
	want := time.Date(2025, 3, 14, 13, 5, 0, 0, time.UTC)
	for _, text := range []string{
		"2025-03-14T13:05:00Z", "2025-03-14 14:05+01:00", "2025/03/14 (Fri) 13:05", "1:05 pm on 14 March, 2025", "3/14/25 1:05:00 PM",
		"Fri, 14 Mar 2025 13:05:00 GMT", "14-Mar-25 13:05", "1741957500", "1741957500000", "2025-03-14T13:05",
		"20250314T130500Z", "20250314T1305", "14.3.2025 13.05", "14 March 2025 1.05 pm", "14/03/2025 13h05", "2025年3月14日 13時05分", "٢٠٢٥/٣/١٤ ١٣:٠٥",
		"\u200e3/\u200e14/\u200e2025 1:05\u202fPM", "1741957500000000", "1741957500000000000", "Fri Mar 14 09:05:00 EDT 2025",
		"2025-03-14 21:05:00 +0800 CST", "Fri Mar 14 2025 14:05:00 GMT+0100 (Central European Standard Time)",
	} {
		if got, err := parseDate(text, ""); err != nil || !got.Equal(want) {
			f.Errorf("%q gives %v, %v", text, got, err)
		}
		fuzztest.Add(f, 200, text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := parseDate(text, DayFirst); err == nil {
			if again, err := parseDate(got.Format(time.RFC3339Nano), ""); err != nil || !again.Equal(got) {
				t.Errorf("%q gives %v, which reads back as %v, %v", text, got, again, err)
			}
		}
	})
}

func FuzzRecords(f *testing.F) {
	fuzztest.Add(f, 1000, layoutSamples...)
	f.Fuzz(func(t *testing.T, data string) {
		_, err := entries(FromBytes("f", []byte(data), Options{Under: "people"}))
		if placed, ok := errors.AsType[*Error](err); err != nil && (!ok || placed.File != "f") {
			t.Errorf("an error without a place: %v", err)
		}
	})
}
