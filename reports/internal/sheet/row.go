package sheet

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/render"
)

// Row is the inner form of reports.Row, which explains its fields.
type Row struct {
	Run    string `json:"run,omitempty"`
	System string `json:"system"`
	Params Params `json:"params"`
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	Figure
	Unit string `json:"unit,omitempty"`
	// Headline marks the figure by which a capability, or the whole, is rated.
	Headline bool `json:"headline,omitempty"`
}

// Figure is a value with its 95% interval. What is missing is nil.
type Figure struct {
	Value *float64 `json:"value"`
	Low   *float64 `json:"low"`
	High  *float64 `json:"high"`
	// N counts what was scored.
	N int `json:"n"`
}

// FigureOf returns an estimate as it stands in a row.
func FigureOf(e stats.Estimate) Figure {
	return Figure{Value: Finite(e.Value), Low: Finite(e.Low), High: Finite(e.High), N: e.N}
}

func Finite(v float64) *float64 {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return nil
	}
	return &v
}

// Params are the settings of a row. In JSON, those that are numbers are written as numbers.
type Params map[string]string

var decimal = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})(\.\d+)?$`)

// MarshalJSON writes an object, also when there are no settings.
func (p Params) MarshalJSON() ([]byte, error) {
	object := make(map[string]any, len(p))
	for name, value := range p {
		object[name] = value
		if decimal.MatchString(value) {
			object[name] = json.Number(value)
		}
	}
	return json.Marshal(object)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Params) UnmarshalJSON(text []byte) error {
	var object map[string]json.RawMessage
	if err := json.Unmarshal(text, &object); err != nil {
		return err
	}
	*p = make(Params, len(object))
	for name, raw := range object {
		var value string
		if json.Unmarshal(raw, &value) != nil {
			value = string(raw)
		}
		(*p)[name] = value
	}
	return nil
}

// writeCSV gives each parameter a column. A missing figure is an empty field.
func writeCSV(w io.Writer, rows []Row) error {
	seen, runs := map[string]bool{}, false
	for _, r := range rows {
		runs = runs || r.Run != ""
		for name := range r.Params {
			seen[name] = true
		}
	}
	params := slices.Sorted(maps.Keys(seen))
	fixed := []string{"system", "slice", "metric", "value", "low", "high", "n", "unit", "run"}
	header := slices.Clone(fixed[:1])
	for _, name := range params {
		if slices.Contains(fixed, name) {
			name = "param_" + name
		}
		header = append(header, render.Spreadsheet(name))
	}
	header = append(header, fixed[1:]...)
	if !runs {
		header = header[:len(header)-1]
	}
	text := func(s string) string {
		if decimal.MatchString(s) {
			return s
		}
		return render.Spreadsheet(s)
	}
	number := func(v *float64) string {
		if v == nil {
			return ""
		}
		return strconv.FormatFloat(*v, 'f', -1, 64)
	}
	records := [][]string{header}
	for _, r := range rows {
		record := []string{text(r.System)}
		for _, name := range params {
			record = append(record, text(r.Params[name]))
		}
		record = append(record, text(r.Slice), text(r.Metric), number(r.Value), number(r.Low), number(r.High),
			strconv.Itoa(r.N), text(r.Unit), text(r.Run))
		records = append(records, record[:len(header)])
	}
	return csv.NewWriter(w).WriteAll(records)
}
