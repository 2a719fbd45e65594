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

var (
	wordLists = english.ReadLists(cueFile)
	lists     = wordLists.Sets()
	// dimensions and alternatives number the words of their lists by line.
	dimensions, alternatives = wordLists.Groups("unit", strings.ToLower), wordLists.Groups("alternatives", strings.ToLower)
	roles                    = []role{admits, edits, hints, leads, rejects, quotes, disputes, vague, other, changed, adds, unreal, innocent}
	patterns                 = func() (all []english.Patterns) {
		for _, r := range roles {
			all = append(all, wordLists.Patterns(string(r)))
		}
		return all
	}()
)

func listed(list, word string) bool { return lists[list][word] }

// run is the tokens [from, to).
type run struct{ from, to int }

func (a run) meets(b run) bool { return a.from < b.to && b.from < a.to }

func (a run) within(b run) bool { return b.from <= a.from && a.to <= b.to }

type cue struct {
	run
	role role
}

func (c cue) is(roles ...role) bool { return slices.Contains(roles, c.role) }

// findCues returns the cues in order. It needs no tags.
func findCues(tokens []english.Token) []cue {
	var found []cue
	for i, p := range patterns {
		for from, to := range p.All(phrases(tokens)) {
			found = append(found, cue{run{from, to}, roles[i]})
		}
	}
	slices.SortStableFunc(found, func(a, b cue) int { return a.from - b.from })
	all := slices.Clone(found)
	return slices.DeleteFunc(found, func(c cue) bool {
		return slices.ContainsFunc(all, func(d cue) bool {
			owned := d.is(admits, other, rejects) || d.is(edits, hints) && d.to-d.from > 1
			// "I should have said" quotes the right value, not the wrong one.
			amends := c.role == quotes && d.role == admits && tokens[d.from].Is("should", "ought")
			outranks := d.role == admits && c.role == unreal || owned && c.is(changed, adds)
			return d.meets(c.run) && (amends || d.role == innocent || outranks)
		})
	})
}

// phrases is tokens as patterns see them: a phrase ends at a mark, and no gap takes a "not".
type phrases []english.Token

func (p phrases) Len() int          { return len(p) }
func (p phrases) Opens(i int) bool  { return opensPhrase(p, i) }
func (p phrases) Closes(i int) bool { return i == len(p) || breaks(p[i]) }
func (p phrases) Bars(i int) bool   { return breaks(p[i]) || p[i].Is("not") }

func (p phrases) Word(i int) string {
	if p[i].Word == "'s" {
		return "is"
	}
	return p[i].Word
}

func breaks(t english.Token) bool {
	return t.Is(",", ".", ";", ":", "!", "?", "-", "(", ")", "but")
}

func opensPhrase(tokens []english.Token, i int) bool {
	return i == 0 || breaks(tokens[i-1]) || tokens[i-1].Is("oh", "ah", "ok", "okay", "um", "uh", "hmm", "lol", "ugh", "sorry", "oops", "no", "wait", "actually", "so", "or", "argh") ||
		tokens[i-1].Is("and") && i < len(tokens) && tokens[i].Is("sorry", "oops", "whoops")
}
