package search

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/voice"
)

// Subject is a side of the conversation. The zero value is every side.
type Subject struct {
	// Name is set for a named speaker, and Role for the user or the assistant.
	Name string
	Role chat.Role
}

// Spoke reports whether the turn is the subject's.
func (s Subject) Spoke(t chat.Turn) bool {
	if s.Name != "" {
		return t.Speaker == s.Name
	}
	return s.Role == "" || t.Role == s.Role
}

// String names the subject in a sentence.
func (s Subject) String() string {
	switch {
	case s.Name != "":
		return s.Name
	case s.Role != "":
		return "the " + string(s.Role)
	}
	return "anyone"
}

// people is who takes part in a history.
type people struct {
	// speakers are the names that turns carry.
	speakers []string
	// bots says that some turn was not written by a person.
	bots bool
	// A user whose turns carry no name may give one, or be called by it. votes counts the signs
	// for each name, and user is the first to have had the most.
	votes map[string]int
	user  string
}

var (
	introduction = regexp.MustCompile(`\b(?i:I['’]m|I am|name is|name['’]s|call me|this is|it['’]s) (\p{Lu}\p{Ll}+)(?: \p{Lu}\p{Ll}+)?(?:[.,!]|$| and | here)|(?:^|[.,!] )(\p{Lu}\p{Ll}+) here\b`)
	address      = regexp.MustCompile(`^(?:[^.!?,]{0,50},|(?i:hi|hello|hey|thanks|welcome)) (\p{Lu}\p{Ll}+)[.!?,]`)
	capitalised  = regexp.MustCompile(`\p{Lu}[\p{L}\p{M}]*(?: \p{Lu}[\p{L}\p{M}]*)*(['’]s\b)?`)
)

func (p *people) meet(t chat.Turn) {
	switch {
	case t.Speaker != "":
		if !slices.Contains(p.speakers, t.Speaker) {
			p.speakers = append(p.speakers, t.Speaker)
		}
	case t.Role == chat.User:
		for _, m := range introduction.FindAllStringSubmatch(t.Text, -1) {
			p.vote(m[1] + m[2])
		}
	default:
		p.bots = true
		if m := address.FindStringSubmatch(t.Text); m != nil {
			p.vote(m[1])
		}
	}
}

func (p *people) vote(name string) {
	word := english.Token{Word: strings.ToLower(name)}
	if english.IsStop(word.Word) || word.IsTime() || slices.ContainsFunc([]string{"language", "country", "relative"}, word.IsKind) {
		return
	}
	if p.votes == nil {
		p.votes = map[string]int{}
	}
	if p.votes[name]++; p.votes[name] > p.votes[p.user] {
		p.user = name
	}
}

// called returns who goes by a name as a question writes it: in full, or by its first word.
func (p *people) called(name string) (Subject, bool) {
	first, _, _ := strings.Cut(name, " ")
	for _, speaker := range p.speakers {
		if strings.EqualFold(speaker, name) {
			return Subject{Name: speaker}, true
		}
	}
	for _, speaker := range p.speakers {
		if own, _, _ := strings.Cut(speaker, " "); strings.EqualFold(own, first) {
			return Subject{Name: speaker}, true
		}
	}
	return Subject{Role: chat.User}, p.user != "" && strings.EqualFold(first, p.user)
}

// Names reports whether a name is one that a speaker or the user goes by.
func (x *Index) Names(name string) bool {
	_, ok := x.called(name)
	return ok
}

// readSubject sets whom a question is about, and the question as if put to them. A speaker's
// name would otherwise match every greeting, by its words and by its meaning.
//
// The subject is the first speaker named, unless two are joined by "and". In a chat with an
// assistant it is the user, unless the question asks what the assistant said.
func (x *Index) readSubject(a *Asked) {
	q, text, alias := a.Question, a.Put, ""
	var named []Subject
	var put strings.Builder
	from, joined := 0, false
	for _, at := range nameLike.FindAllStringSubmatchIndex(text, -1) {
		name, end := text[at[2]:at[3]], at[1]
		if at[0] < from || english.IsStop(name) {
			continue
		}
		if full := capitalised.FindStringSubmatch(text[at[0]:]); full != nil && strings.HasPrefix(text[at[0]:], full[0]) {
			name, end = strings.TrimSuffix(full[0], full[1]), at[0]+len(full[0])
		}
		who, ok := x.called(name)
		if !ok && !x.standsForUser(q, name) {
			continue
		}
		between := strings.TrimSpace(text[from:at[0]])
		coordinated := between == "and" || between == "or"
		joined = joined || len(named) == 1 && coordinated
		put.WriteString(text[from:at[0]] + "you")
		if end > at[0]+len(name) {
			put.WriteString("r")
		}
		named, from, alias = append(named, who), end, cmp.Or(alias, name)
	}
	// To an embedder "the user" is a matter of computers.
	a.Put = theUser.ReplaceAllStringFunc(put.String()+text[from:], func(words string) string {
		return map[bool]string{true: "my", false: "I"}[strings.HasSuffix(words, "s")]
	})
	switch {
	case joined:
	case x.bots && voice.AsksOfAssistant(q):
		a.Subject, a.Alias = Subject{Role: chat.Assistant}, alias
	case len(named) > 0:
		a.Subject, a.Alias = named[0], alias
	case x.bots || q.Self:
		a.Subject = Subject{Role: chat.User}
	}
}

var theUser = regexp.MustCompile(`\b[Tt]he user\b(?:['’]s\b)?`)

var nameLike = regexp.MustCompile(`([\p{L}\p{M}]+)(?:['’]s\b)?`)

// standsForUser takes a question's first name for that of a user who never gave one, when the
// history does not hold it and the question has no other way to mean the user.
func (x *Index) standsForUser(q english.Question, name string) bool {
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	_, occurs := x.vocabulary.seen[first]
	nameless := len(x.speakers) == 0 && x.user == ""
	unheard := !occurs && slices.Index(q.Named, name) == 0
	return nameless && !q.Self && unheard
}
