package repair

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

//go:embed cues.txt
var cueFile string

// role is the part that some words play in a repair. cues.txt explains each.
type role string

const (
	admits   role = "admits"
	edits    role = "edits"
	hints    role = "hints"
	leads    role = "leads"
	rejects  role = "rejects"
	quotes   role = "quotes"
	disputes role = "disputes"
	vague    role = "vague"
	other    role = "other"
	changed  role = "changed"
	adds     role = "adds"
	unreal   role = "unreal"
	innocent role = "innocent"
)

type element struct {
	words    []string
	optional bool
}

type pattern struct {
	role     role
	opens    bool
	elements []element
}

// patterns are filed under each word that they can start with. lists maps a list's name and a word
// to the word's line in that list, from 1.
var patterns, lists = readCues()

func readCues() (map[string][]pattern, map[string]map[string]int) {
	patterns, lists, section := map[string][]pattern{}, map[string]map[string]int{}, ""
	roles := []role{admits, edits, hints, leads, rejects, quotes, disputes, vague, other, changed, adds, unreal, innocent}
	for n, line := range strings.Split(cueFile, "\n") {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			section = strings.Trim(line, "[]")
			lists[section] = map[string]int{}
		case slices.Contains(roles, role(section)):
			for source := range strings.SplitSeq(line, ", ") {
				source, opens := strings.CutPrefix(source, "^ ")
				p := pattern{role: role(section), opens: opens}
				for word := range strings.FieldsSeq(source) {
					word, optional := strings.CutSuffix(word, "?")
					p.elements = append(p.elements, element{strings.Split(word, "|"), optional})
				}
				for _, e := range p.elements {
					for _, word := range e.words {
						patterns[word] = append(patterns[word], p)
					}
					if !e.optional {
						break
					}
				}
			}
		default:
			for word := range strings.FieldsSeq(line) {
				lists[section][word] = n + 1
			}
		}
	}
	return patterns, lists
}

func listed(list, word string) bool { return lists[list][word] > 0 }

// run is the tokens [from, to).
type run struct{ from, to int }

func (a run) meets(b run) bool { return a.from < b.to && b.from < a.to }

func (a run) within(b run) bool { return b.from <= a.from && a.to <= b.to }

type cue struct {
	run
	role role
}

// findCues returns the cues in order. It needs no tags.
func findCues(tokens []english.Token) []cue {
	var found []cue
	for i, t := range tokens {
		for _, p := range patterns[plainWord(t)] {
			if p.opens && !opensPhrase(tokens, i) {
				continue
			}
			if end := match(p.elements, tokens, i); end > i {
				found = append(found, cue{run{i, end}, p.role})
			}
		}
	}
	all := slices.Clone(found)
	return slices.DeleteFunc(found, func(c cue) bool {
		return slices.ContainsFunc(all, func(d cue) bool {
			owned := d.role == admits || d.role == other || d.role == rejects || (d.role == edits || d.role == hints) && d.to-d.from > 1
			// "I should have said" quotes the right value, not the wrong one.
			amends := c.role == quotes && d.role == admits && tokens[d.from].Is("should", "ought")
			return d.meets(c.run) && (amends || d.role == innocent || d.role == admits && c.role == unreal || owned && (c.role == changed || c.role == adds))
		})
	})
}

func plainWord(t english.Token) string {
	if t.Word == "'s" {
		return "is"
	}
	return t.Word
}

func breaks(t english.Token) bool {
	return t.Is(",", ".", ";", ":", "!", "?", "-", "(", ")", "but")
}

func opensPhrase(tokens []english.Token, i int) bool {
	return i == 0 || breaks(tokens[i-1]) || tokens[i-1].Is("oh", "ah", "ok", "okay", "um", "uh", "hmm", "lol", "ugh", "sorry", "oops", "no", "wait", "actually", "so", "or", "argh") ||
		tokens[i-1].Is("and") && i < len(tokens) && tokens[i].Is("sorry", "oops", "whoops")
}

// match returns where the elements end if they match from token i on, or else -1.
func match(elements []element, tokens []english.Token, i int) int {
	if len(elements) == 0 {
		return i
	}
	e, rest := elements[0], elements[1:]
	switch {
	case e.words[0] == "*":
		for j := i; j <= min(i+4, len(tokens)) && (j == i || !breaks(tokens[j-1]) && !tokens[j-1].Is("not")); j++ {
			if end := match(rest, tokens, j); end >= 0 {
				return end
			}
		}
	case e.words[0] == "$" && (i == len(tokens) || breaks(tokens[i])):
		if len(rest) == 0 {
			return i
		}
		return match(rest, tokens, min(i+1, len(tokens)))
	case i < len(tokens) && slices.Contains(e.words, plainWord(tokens[i])):
		if end := match(rest, tokens, i+1); end >= 0 {
			return end
		}
	}
	if e.optional {
		return match(rest, tokens, i)
	}
	return -1
}
