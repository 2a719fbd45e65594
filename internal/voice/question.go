package voice

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

var (
	// agreeing gives the form of a verb that goes with "I".
	agreeing = map[string]string{"does": "do", "is": "am", "has": "have"}
	pronouns = map[string]string{"he": "I", "she": "I", "his": "my", "her": "my", "him": "me", "himself": "myself", "herself": "myself"}
	theUser  = regexp.MustCompile(`\b[Tt]he (?:user|customer)\b`)
)

// FirstPerson returns a question about the one of that name, or about "the user", as they would ask
// it: "Where does Ana keep her bike?" becomes "Where do I keep my bike?". People tell of themselves
// in the first person, and a reader finds more when the question does too.
func FirstPerson(question, name string) string {
	const mark = "Xself"
	marked := theUser.ReplaceAllString(question, mark)
	if name != "" {
		marked = regexp.MustCompile(`(^|\PL)`+regexp.QuoteMeta(name)+`(\PL|$)`).ReplaceAllString(marked, "${1}"+mark+"${2}")
	}
	if marked == question {
		return question
	}
	var out strings.Builder
	from := 0
	put := func(start, end int, word string) {
		if start == 0 {
			word = strings.ToUpper(word[:1]) + word[1:]
		}
		out.WriteString(marked[from:start] + word)
		from = end
	}
	for _, s := range english.Analyse(marked) {
		// meant says that the subject is the last person named, and so whom a pronoun means.
		meant := false
		for i, t := range s.Tokens {
			before, next := s.At(i-1), s.At(i+1)
			switch {
			case next.Text == mark && agreeing[t.Word] != "" && !isGenitive(s.At(i+2)):
				put(t.Start, t.End, agreeing[t.Word])
			case t.Text == mark && isGenitive(next):
				put(t.Start, next.End, "my")
				meant = true
			case t.Text == mark:
				put(t.Start, t.End, map[bool]string{true: "me", false: "I"}[isObject(before, next)])
				meant = true
			case t.Is("her") && meant && (!next.IsWord() || next.IsPreposition() || next.Is("to", "a", "the")):
				put(t.Start, t.End, "me")
			case pronouns[t.Word] != "" && meant:
				put(t.Start, t.End, pronouns[t.Word])
			case t.IsName() && !before.IsPreposition(), t.IsPerson() && next.IsVerb():
				meant = false
			}
		}
	}
	return strings.ReplaceAll(out.String()+marked[from:], mark, name)
}

func isGenitive(t english.Token) bool { return t.Text == "'s" || t.Text == "’s" }

// isObject reports whether the word between two others is governed by the first.
func isObject(before, next english.Token) bool {
	if before.IsPreposition() || before.Is("to") {
		return !next.IsVerb()
	}
	return before.IsVerb() && !english.IsStop(before.Word)
}

// AsksOfAssistant knows "What did you say?", "What did the assistant suggest?" and "What was I told?".
func AsksOfAssistant(q english.Question) bool {
	named := q.HasRun("the", "assistant") || q.HasRun("the", "agent") || q.HasRun("the", "bot")
	told := q.Main.Passive && slices.Contains([]string{"tell", "advise", "recommend", "suggest"}, q.Main.Verb)
	addressed := q.Assistant || q.HasRun("did", "you")
	return addressed || named || told
}
