package claim

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/judge/internal/rules"
)

// A number beside these words is a bound or one end of a range, and not a value.
var (
	boundBefore = regexp.MustCompile(`(?i)(\b(than|over|under|between|another|extra|additional)|\d\s*(-|–|to|or|and))\s*$`)
	limit       = regexp.MustCompile(`(?i)\b(within|up to|at least|at most)\s*$`)
	boundAfter  = regexp.MustCompile(`^(?i)\s*(\+|(-|–|to|or)\s*[$£€]?\d|or (more|less|so)\b|more\b)`)
)

var (
	endsInLetter = regexp.MustCompile(`[A-Za-z]$`)
	hyphenated   = regexp.MustCompile(`^-([a-z]+)`)
	rate         = regexp.MustCompile(`^(?: [a-z]+)?(?: an? | per |/)([a-z]+)`)
)

// readComplement sets the object, the amounts and the scope from what follows the verb.
func (c *Claim) readComplement(p english.Phrase) {
	if p.At(len(p.Tokens) - 1).Is("before") {
		p = p.Slice(0, len(p.Tokens)-1)
	}
	tokens := c.readAmounts(p)
	value := len(tokens)
	for i, t := range tokens {
		preposition := t.IsPreposition() && t.Word != "of" || t.Is("about") && len(c.Amounts) == 0
		limits := t.Is("every", "each", "this", "last", "next", "named", "called") && (i > 0 || len(tokens) > 1 && tokens[1].IsTime())
		leads := len(termsOf(tokens[:i])) == 0 && (len(c.Amounts) == 0 || t.Start < p.Start+c.Amounts[0].Start)
		switch {
		case !preposition && !limits:
		case preposition && leads && c.Role == "":
			c.Role = t.Word
		default:
			value = min(value, i)
		}
	}
	c.Value, c.Scope = termsOf(tokens[:value]), termsOf(tokens[value:])
	object := p
	if value < len(tokens) {
		object = p.Slice(0, p.Index(tokens[value].Start))
	}
	if c.Role != "" {
		c.Relation += " " + c.Role
		object = object.Slice(slices.IndexFunc(object.Tokens, func(t english.Token) bool { return t.Word == c.Role })+1, len(object.Tokens))
	}
	object = object.Bare()
	c.Object, c.ObjectType = object.Text, typeOf(object)
	if c.Head = Key(object.Head().Word); !slices.Contains(c.Value, c.Head) {
		c.Head, c.ObjectType = "", ""
		if len(c.Value) > 0 {
			c.Head = c.Value[len(c.Value)-1]
		}
	}
}

// readAmounts sets the amounts, and returns the tokens that are part of none.
func (c *Claim) readAmounts(p english.Phrase) []english.Token {
	tokens := slices.Clone(p.Tokens)
	for _, m := range rules.Measures(p.Text) {
		if m.End > len(p.Text) || m.Start >= m.End || m.Start > 0 && endsInLetter.MatchString(p.Text[m.Start-1:m.Start]) {
			continue // The digits of "B12" measure nothing.
		}
		a := Amount{Measure: m, Text: p.Text[m.Start:m.End], Unit: m.Dimension}
		if a.Unit == "date" && !strings.ContainsAny(a.Text, "0123456789") {
			continue // A bare month or weekday is a word like any other.
		}
		for i := p.Index(p.Start + m.End); a.Dimension == "" && (p.At(i).IsNoun() || p.At(i).IsAdjective() && a.Unit == ""); i++ {
			if p.At(i).IsNoun() {
				a.Unit = Key(p.At(i).Word)
			}
		}
		if m := hyphenated.FindStringSubmatch(p.Text[m.End:]); m != nil && m[1] == "old" {
			a.Unit = ""
		} else if m != nil && a.Dimension == "" { // "a three-bedroom house"
			a.Unit = Key(m[1])
		}
		if m := rate.FindStringSubmatch(p.Text[m.End:]); m != nil {
			a.Per = Key(m[1])
		}
		tokens = slices.DeleteFunc(tokens, func(t english.Token) bool { return t.End > p.Start+m.Start && t.Start < p.Start+m.End })
		a.Limit = strings.ToLower(strings.TrimSpace(limit.FindString(p.Text[:m.Start])))
		if !boundBefore.MatchString(p.Text[max(m.Start-12, 0):m.Start]) && !boundAfter.MatchString(p.Text[m.End:]) {
			c.Amounts = append(c.Amounts, a)
		}
	}
	return tokens
}

// alternatives cuts a complement into the things that it lists, and drops a trailing remark.
// Each of "a dog, a cat and two fish" is claimed by itself.
func alternatives(p english.Phrase) []english.Phrase {
	var items []english.Phrase
	listed, from := p.Has("and", "or", "nor"), 0
	for i, t := range p.Tokens {
		next := p.At(i + 1)
		remark := !listed || next.IsPreposition() || next.Tag == "VBG"
		numeric := p.At(i-1).Tag == "CD" && next.Tag == "CD" || next.Is("a") && p.At(i+2).Is("half")
		switch {
		case t.Is(",") && (numeric || next.IsPreposition() && next.Is("for", "at", "on", "in")):
		case t.Is("but", ";", ":", "(", "—", "so", "because", "like") && i > 0, t.Is("-") && t.Start > p.At(i-1).End, t.Is(",") && remark:
			return append(items, p.Slice(from, i))
		case t.Is(",", "and", "or", "nor") && !numeric:
			if item := p.Slice(from, i); !item.IsZero() {
				items = append(items, item)
			}
			from = i + 1
		}
	}
	return append(items, p.Slice(from, len(p.Tokens)))
}
