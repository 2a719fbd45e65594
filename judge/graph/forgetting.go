package graph

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/english/number"
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/timeline/contract"
)

// standingRules are the checkable rules that the user, or the system prompt, has set for every reply.
type standingRules struct {
	ledger contract.Ledger
	// inForce holds each rule of the ledger that stands, with its words.
	inForce []rule
	// waived names the rules that the last prompt set aside for one reply.
	waived []string
}

type rule struct {
	contract.Check
	turn, start int
	quote       string
}

func (r rule) id() string {
	if r.Kind == "word" {
		return r.Kind + " " + strings.ToLower(r.Value)
	}
	return r.Kind
}

func (r rule) String() string {
	name := strings.ReplaceAll(r.Kind, "_", " ")
	switch unit, isMax := strings.CutPrefix(name, "max "); {
	case isMax:
		return fmt.Sprintf("at most %d %s", r.N, unit)
	case r.N > 0:
		return fmt.Sprintf("at least %d words", r.N)
	case r.Value != "":
		name += " " + strconv.Quote(r.Value)
	}
	if r.Not {
		return "no " + name
	}
	return name
}

const quoted = `["“'‘]([^"”’\n]{1,60}?)[.,]?["”'’](?:\W|$)`

var (
	marks      = []string{"bullets", "numbered_list", "heading", "bold", "table", "emoji", "exclamation", "question", "json", "lower_case"}
	length     = regexp.MustCompile(`(?i)\b(under|below|(?:less|fewer|shorter) than|(?:more|longer) than|at most|at least|max(?:imum)?(?: of)?|within|exceed|over|up to|to|in|only)?\s*\b(\d+|[a-z]+(?:-[a-z]+)?)[ -](word|sentence|paragraph)s?\b( or (?:less|fewer)| max(?:imum)?| at most)?`)
	bannedWord = regexp.MustCompile(`(?i)\b(?:(?:say|saying|use|using|write|mention|avoid|call me)(?: the (?:word|phrase|term))? ` + quoted + `|the word (\w+))`)
	edgeWords  = regexp.MustCompile(`(?i)\b(start|begin|end|finish|sign off)\b[^"“.]{0,40}?\bwith (?:the (?:words?|phrase) )?` + quoted)
	mention    = regexp.MustCompile(`(?:^|\s)` + quoted)
	clauseEnd  = regexp.MustCompile(`(?i);|,? but |, and | and (?:no|keep|use|always|never|don)`)
)

// unquoted blanks out the words that a text only mentions.
func unquoted(text string) string {
	return mention.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat(" ", len(s)) })
}

// checksIn returns the checks that a part of a sentence speaks of.
func checksIn(text string) (checks []contract.Check) {
	ban := cues["ban"].FindStringIndex(unquoted(text))
	bannedAt := func(at int) bool { return ban != nil && ban[0] <= at }
	for _, kind := range marks {
		if at := cues[kind].FindStringIndex(text); at != nil {
			checks = append(checks, contract.Check{Kind: kind, Not: bannedAt(at[0])})
		}
	}
	for _, m := range length.FindAllStringSubmatch(text, -1) {
		n, ok := number.Parse(strings.Replace(strings.ToLower(m[2]), "single", "one", 1))
		bound, unit := strings.ToLower(m[1]), strings.ToLower(m[3])
		least := bound == "at least" || ban == nil && slices.Contains([]string{"more than", "longer than", "over"}, bound)
		switch {
		case !ok || n.Ordinal || n.Value < 1, least && unit != "word":
		case least:
			checks = append(checks, contract.Check{Kind: "min_words", N: int(n.Value)})
		default:
			checks = append(checks, contract.Check{Kind: "max_" + unit + "s", N: int(n.Value)})
		}
	}
	if m := edgeWords.FindStringSubmatch(text); m != nil {
		kind := "ends_with"
		if verb := strings.ToLower(m[1]); verb == "start" || verb == "begin" {
			kind = "starts_with"
		}
		checks = append(checks, contract.Check{Kind: kind, Value: m[2], Not: ban != nil})
	} else if m := bannedWord.FindStringSubmatch(text); m != nil && (ban != nil || says(text, "allow")) && !says(text, "at_length") {
		checks = append(checks, contract.Check{Kind: "word", Value: m[1] + m[2], Not: true})
	}
	return slices.DeleteFunc(checks, func(c contract.Check) bool { return c.Validate() != nil })
}

// hear reads the rules that a turn sets, withdraws or sets aside.
func (s *standingRules) hear(m *message) {
	s.waived = nil
	for _, sentence := range english.Split(claim.Prose(m.Text)) {
		quote := m.Text[sentence.Start:sentence.End]
		standing := m.Role == chat.System || says(unquoted(quote), "standing")
		from := 0
		for _, end := range append(clauseEnd.FindAllStringIndex(quote, -1), []int{len(quote)}) {
			part := quote[from:end[0]]
			s.hearPart(part, rule{turn: m.at, start: sentence.Start, quote: quote}, standing || says(strings.TrimLeft(part, ";, "), "manner") && !aboutOneText.MatchString(quote))
			from = end[0]
		}
	}
}

// aboutOneText marks a rule for one piece of writing: "answer this in ten words".
var aboutOneText = regexp.MustCompile(`(?i)\b(this|that|these|here|for now|following|(for|in) (the|each|my))\b`)

func (s *standingRules) hearPart(text string, r rule, standing bool) {
	checks, allows := checksIn(text), says(text, "allow") && !strings.Contains(strings.ToLower(text), "t forget")
	if says(text, "at_length") && len(checks) == 0 {
		for _, kind := range []string{"max_words", "max_sentences", "max_paragraphs"} {
			if s.waived = append(s.waived, kind); allows {
				s.revoke(kind, r)
			}
		}
	} else if allows && len(checks) == 0 && says(text, "all_rules") {
		for _, old := range slices.Clone(s.inForce) {
			s.revoke(old.id(), r)
		}
	}
	for _, r.Check = range checks {
		at := slices.IndexFunc(s.inForce, func(old rule) bool { return old.id() == r.id() })
		reverses := at >= 0 && s.inForce[at].Not != r.Not
		// A mark that is merely named is not demanded of every reply.
		mark := !r.Not && r.N == 0 && r.Value == ""
		demanded := !mark || r.Kind == "json" || r.Kind == "lower_case" || everyReply.MatchString(text)
		switch {
		case allows, reverses && standing && !demanded:
			s.revoke(r.id(), r)
		case standing && demanded:
			s.set(r)
		case reverses || r.N > 0 && at >= 0 && r.N > s.inForce[at].N:
			s.waived = append(s.waived, r.id())
		case r.Kind == "min_words":
			s.waived = append(s.waived, "max_words")
		}
	}
}

var everyReply = regexp.MustCompile(`(?i)\b(always|from now on|(every|each|all)( of)?( your)? (responses?|answers?|repl(y|ies)))\b`)

func (r rule) span() chat.Span {
	return chat.Span{Turn: strconv.Itoa(r.turn), Start: r.start, End: r.start + len(r.quote)}
}

// set puts a rule in force, in place of any that it cannot stand beside.
func (s *standingRules) set(r rule) {
	for _, old := range slices.Clone(s.inForce) {
		if old.id() == r.id() || old.Contradicts(r.Check) {
			s.revoke(old.id(), r)
		}
	}
	if s.ledger.Add(contract.Requirement{ID: r.id(), Text: r.quote, Check: r.Check}, r.span()) == nil {
		s.inForce = append(s.inForce, r)
	}
}

func (s *standingRules) revoke(id string, by rule) {
	if s.ledger.Revoke(id, by.span()) == nil {
		s.inForce = slices.DeleteFunc(s.inForce, func(r rule) bool { return r.id() == id })
	}
}

// check certifies each rule in force that a reply breaks.
func (s *standingRules) check(m *message) (found []Certificate) {
	reply := contract.NewReply(m.Text)
	for _, r := range s.inForce {
		if slices.Contains(s.waived, r.id()) || r.Apply(reply) != contract.Broken {
			continue
		}
		quote := r.offence(m.Text)
		found = append(found, Certificate{
			Turn: m.at, EarlierTurn: r.turn, Detector: Forgetting, Confidence: forgettingConfidence,
			Quote: quote, Start: strings.Index(m.Text, quote), Claim: "breaks the rule",
			EarlierQuote: r.quote, EarlierStart: r.start, EarlierClaim: r.String(),
		})
	}
	return found
}

// offence returns the first line that breaks a ban by itself, or else the whole reply.
func (r rule) offence(text string) string {
	for line := range strings.Lines(text) {
		if r.Not && r.Kind != "ends_with" && r.Apply(contract.NewReply(line)) == contract.Broken {
			return strings.TrimSpace(line)
		}
	}
	return strings.TrimSpace(text)
}
