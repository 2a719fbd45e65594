package facts

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// reply reads a bare answer, such as "Ghent, these days", as the value of whatever the turn before
// asked the speaker about.
func (s *statement) reply(before string) (Fact, bool) {
	from := 0
	if len(s.Clauses) > 0 {
		c := s.Clauses[0]
		switch {
		case c.Verb == "be" && c.Subject.Has("it", "that") && len(c.Subject.Tokens) == 1 && !c.Negated && c.Tense == english.Present && !c.Complement.IsZero():
			from = s.spanOf(c.Complement).from
		case !c.Implied || c.VerbToken.Tag != "VBG":
			return Fact{}, false
		}
	}
	for t := s.At(from); t.Word != "" && (t.Tag == "UH" || t.IsAdverb() || !t.IsWord() || t.IsPreposition() || t.Is("a", "an", "well")); t = s.At(from) {
		from++
	}
	to := from
	for t := s.At(to); t.IsWord() && !t.IsTime() && !t.IsAdverb() && !t.Is("these", "right") && (!t.Is("at", "for", "as") || !s.Slice(to, len(s.Tokens)).Has("moment", "now", "present", "today", "time")); t = s.At(to) {
		to++
	}
	asked := english.Split(before)
	if to == from || to-from > 6 || s.IsQuestion() || s.Has("not", "no", "nothing", "sure", "fine", "idea", "thanks") || len(asked) == 0 || before[asked[len(asked)-1].End-1] != '?' {
		return Fact{}, false
	}
	kind, many := s.askedFor(english.AnalyseQuestion(asked[len(asked)-1].Text))
	f := s.fact(span{from, to}, kind, byContext)
	f.Subject, f.Exclusive = s.turn.Who(), !many
	return f, kind != "" && s.couldBe(kind, span{from, to})
}

// couldBe tells an answer from an aside such as "Good question": it is of the field's kind, or
// failing a kind it is a name, a number, the whole turn, or said to hold for now.
func (s *statement) couldBe(kind string, v span) bool {
	words := s.Slice(v.from, v.to)
	field, _ := s.schema.Field(kind)
	if field.Kind != "" && slices.ContainsFunc(words.Tokens, func(t english.Token) bool { return t.IsKind(field.Kind) }) {
		return true
	}
	marked := s.has(general["present"]) || s.Text == strings.TrimSpace(s.turn.Text)
	named := len(words.Tokens) <= 3 && (words.Head().IsName() || words.Head().Tag == "CD")
	return len(english.Terms(words.Text)) > 0 && (field.Kind == "" || field.Named() || field.Kind == "number" || s.has(general["present"])) && (marked || named && len(words.Tokens) == 1)
}

// askedFor returns the attribute of the listener's that a question asks for, or "".
func (s *statement) askedFor(q english.Question) (kind string, many bool) {
	if !q.Has("you", "your") || q.Main.Tense == english.Past && !q.Has("born") || !slices.Contains([]english.AnswerType{
		english.AsksThing, english.AsksPerson, english.AsksName, english.AsksPlace, english.AsksNumber, english.AsksManner}, q.Asks) {
		return "", false
	}
	for _, f := range s.schema.fields {
		if f.Answers(q) && within(q.Terms, f.asked) {
			return f.Name, f.Many
		}
	}
	for _, p := range q.NounPhrases() {
		if name, _ := attributeName(p.Slice(1, len(p.Tokens))); p.At(0).Is("your") && name != "" && within(q.Terms, english.Terms(p.Text)) {
			return name, false
		}
	}
	for _, p := range q.NounPhrases() {
		if name, _ := attributeName(p.Bare()); p.Head().Lemma == q.Focus && !q.Plural && q.Main.Person == english.Second && q.Asks != english.AsksNumber {
			return name, false
		}
	}
	return "", false
}

// Suits reports whether the field's values are of the type that a question calls for.
func (f Field) Suits(question string) bool { return f.Answers(english.AnalyseQuestion(question)) }

// Answers is [Field.Suits] for a question that has been analysed.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
func (f Field) Answers(q english.Question) bool {
	located := f.Kind == "place" || f.Kind == "organisation"
	if q.HasRun("a", "living") {
		return f.Kind == "occupation"
	}
	switch q.Asks {
	case english.AsksPlace:
		return located
	case english.AsksPerson:
		return f.Kind == "person" && f.Name != "name" || f.Kind == "organisation" || f.Kind == "name" && f.Name != "plan"
	case english.AsksName:
		return f.Named() && (f.Name != "name" || len(q.Terms) <= 1+len(q.Named))
	case english.AsksNumber:
		return f.Kind == "number"
	case english.AsksFrequency:
		return false
	case english.AsksThing:
		// "What do I do for work?" wants the job, and "Which company…" the employer.
		return !located || q.Focus != "" && !slices.Contains([]string{"job", "work", "living"}, q.Focus)
	case english.AsksManner:
		return !located && !q.HasRun("to", "work") || q.Has("changed", "change")
	}
	return true
}
