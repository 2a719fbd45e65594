package oracle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge/oracle/internal/phrase"
)

// Constraint is a condition on the option that serves an intent. One in prose has no attribute:
// it is part of the state, and no option is checked against it.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type Constraint struct {
	Text   string `json:"text"`
	TurnID string `json:"turn_id"`

	attribute, operator, operand string
}

var (
	comparison = regexp.MustCompile(`^([\pL_][\pL\pN_. -]*?)\s*(<=|>=|!=|==|=|<|>|≤|≥|≠)\s*(\S.*)$`)
	membership = regexp.MustCompile(`^([\pL_][\pL\pN_.-]*) (not in|in|has|lacks) \[(.+)\]$`)
	operators  = strings.NewReplacer("==", "=", "≤", "<=", "≥", ">=", "≠", "!=")
	amount     = regexp.MustCompile(`^\p{Sc}?\s*(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:[eE][+-]?\d\d?)?)$`)
)

// constraintsOf reads "price <= 200", "cabin in [economy, premium]" or {refundable: true}.
func constraintsOf(e Event) (cs []Constraint) {
	for _, f := range e.Value.fields {
		cs = append(cs, Constraint{f.name + " = " + f.value, e.TurnID, f.name, "=", f.value})
	}
	if cs != nil {
		return cs
	}
	c := Constraint{Text: e.Value.Text, TurnID: e.TurnID}
	for _, form := range []*regexp.Regexp{comparison, membership} {
		if m := form.FindStringSubmatch(c.Text); m != nil {
			c.attribute, c.operator, c.operand = m[1], operators.Replace(m[2]), strings.Trim(m[3], `"'`)
		}
	}
	return []Constraint{c}
}

// supersedes reports whether c is a new value for an older constraint, as a raised budget is.
// Exclusions and needs add up.
func (c Constraint) supersedes(old Constraint) bool {
	bound := func(c Constraint) string {
		return map[string]string{"<": "upper", "<=": "upper", ">": "lower", ">=": "lower", "=": "value", "in": "value"}[c.operator]
	}
	sameBound := bound(c) != "" && bound(c) == bound(old)
	return c.Text == old.Text || sameBound && input.Fold(c.attribute) == input.Fold(old.attribute)
}

// keptBy reports whether an attribute's values meet the constraint.
func (c Constraint) keptBy(values []string) (bool, error) {
	among := func(operand string) bool {
		return slices.ContainsFunc(values, func(v string) bool { return equal(v, operand) })
	}
	listed := strings.Split(c.operand, ",")
	switch c.operator {
	case "=":
		return among(c.operand), nil
	case "!=":
		return !among(c.operand), nil
	case "in":
		return slices.ContainsFunc(listed, among), nil
	case "not in", "lacks":
		return !slices.ContainsFunc(listed, among), nil
	case "has":
		return !slices.ContainsFunc(listed, func(operand string) bool { return !among(operand) }), nil
	}
	value := strings.Join(values, ", ")
	order, ok := compare(value, c.operand)
	if !ok {
		return false, fmt.Errorf("%s %q cannot be held against %q; write both as numbers, as times of day or as dates such as 2025-03-14", c.attribute, value, c.Text)
	}
	sign := [...]string{"<", "=", ">"}[cmp.Compare(order, 0)+1]
	return strings.Contains(c.operator, sign), nil
}

func equal(a, b string) bool {
	if order, ok := compare(a, b); ok {
		return order == 0
	}
	truth := func(text string) string {
		text = input.Fold(strings.Trim(text, ` "'`))
		return cmp.Or(map[string]string{"yes": "true", "no": "false"}[text], text)
	}
	return truth(a) == truth(b)
}

// compare orders two numbers, two times of day or two dates.
func compare(a, b string) (order int, ok bool) {
	kindA, x := magnitude(a)
	kindB, y := magnitude(b)
	return cmp.Compare(x, y), kindA != "" && kindA == kindB
}

func magnitude(text string) (kind string, size float64) {
	text = strings.TrimSpace(text)
	if m := amount.FindStringSubmatch(text); m != nil {
		size, _ = strconv.ParseFloat(strings.ReplaceAll(m[1], ",", ""), 64)
		return "number", size
	}
	for _, layout := range []string{time.DateOnly, time.RFC3339, time.DateTime} {
		if t, err := time.Parse(layout, text); err == nil {
			return "date", float64(t.Unix())
		}
	}
	if minutes, ok := phrase.Minutes(text); ok {
		return "time", float64(minutes)
	}
	return "", 0
}
