package input

import (
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// decimalComma matches 0,5 but not 1,500, which may be either of two numbers.
var decimalComma = regexp.MustCompile(`^[+-]?(\d+,(\d{1,2}|\d{4,})|0,\d+)$`)

func (v *Value) scalar(to reflect.Value) error {
	if v.Kind == List || v.Kind == Map {
		return v.Errorf("expected a single value but found %s; if it is text, put it in quotes", v.describe())
	}
	text := v.String()
	switch {
	case to.Kind() == reflect.String:
		to.SetString(text)
	case to.Type() == reflect.TypeFor[time.Duration]():
		d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
		if err != nil {
			return v.Errorf("%s is not a duration; write it with a unit, as in 90s, 30m or 2h", v.describe())
		}
		to.SetInt(int64(d))
	case to.Kind() == reflect.Bool:
		switch strings.ToLower(text) {
		case "true", "yes", "y", "t", "on", "1", "1.0":
			to.SetBool(true)
		case "false", "no", "n", "f", "off", "0", "0.0":
			to.SetBool(false)
		default:
			return v.Errorf("%s is neither true nor false; write one of those", v.describe())
		}
	case to.CanFloat():
		x, ok := parseNumber(plainDigits(text))
		if !ok {
			return v.Errorf("%s is not a number; write it in digits, as in 1500 or 0.5", v.describe())
		}
		to.SetFloat(x)
	case to.CanInt(), to.CanUint():
		n, err := strconv.ParseInt(text, 10, 64)
		x, ok := parseNumber(plainDigits(text))
		if whole := ok && x == math.Trunc(x) && math.Abs(x) < 1<<53; err != nil && whole {
			n, err = int64(x), nil
		}
		switch {
		case err == nil && to.CanInt() && !to.OverflowInt(n):
			to.SetInt(n)
		case err == nil && to.CanUint() && n >= 0 && !to.OverflowUint(uint64(n)):
			to.SetUint(uint64(n))
		default:
			return v.Errorf("%s is not a whole number in range; write it in digits, as in 12", v.describe())
		}
	default:
		panic("input: cannot decode into " + to.Type().String())
	}
	return nil
}

func parseNumber(text string) (float64, bool) {
	if decimalComma.MatchString(text) {
		text = strings.Replace(text, ",", ".", 1)
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// IsCell reports whether the value is a cell of a table, and so text whatever it spells.
func (v *Value) IsCell() bool { return v.parent != nil && v.parent.row }

// unpack returns the list or mapping that a table's cell spells. Any other value is returned as it is.
func (v *Value) unpack() *Value {
	if !v.IsCell() {
		return v
	}
	return v.Parsed()
}

// Parsed returns the list or mapping that a text spells as JSON or as Python prints it. Any other
// value is returned as it is.
func (v *Value) Parsed() *Value {
	if v == nil {
		return nil
	}
	text := strings.TrimSpace(v.Text)
	if !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{") {
		return v
	}
	inner, err := Parse("cell.json", []byte(text))
	if err != nil {
		inner, err = Parse("cell.json", []byte(pythonAsJSON(text)))
	}
	if err != nil {
		if inner, err = Parse("cell.yaml", []byte(text)); err != nil {
			return v
		}
	}
	inner.Key, inner.parent = v.Key, v.parent
	inner.walk(func(item *Value) { item.file, item.Line = v.file, v.Line })
	return inner
}

func (v *Value) walk(visit func(*Value)) {
	visit(v)
	for _, item := range v.Items {
		item.walk(visit)
	}
}

// List returns a list's elements, nothing for an empty value, and any other value alone. A table's
// cell may hold a list in brackets, or values between ";", "|" or line breaks.
func (v *Value) List() []*Value {
	if v.Empty() {
		return nil
	}
	if v = v.unpack(); v.Kind == List {
		return v.Items
	}
	if v.Kind != String || !v.IsCell() {
		return []*Value{v}
	}
	var items []*Value
	for _, part := range strings.FieldsFunc(v.Text, func(r rune) bool { return r == ';' || r == '|' || r == '\n' }) {
		if item := *v; strings.TrimSpace(part) != "" {
			item.Text = part
			items = append(items, &item)
		}
	}
	return items
}
