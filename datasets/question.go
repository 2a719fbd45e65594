package datasets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/input"
)

// NeverDisclosed is the answer that marks a question as unanswerable.
const NeverDisclosed = "NEVER_DISCLOSED"

// ownQuestion is a question as suites and sheets write it.
type ownQuestion struct {
	At          *input.Value `input:",self"`
	ID          string       `input:"question_id|id"`
	User        string       `input:"user_id|user|customer_id|customer|client_id|client"`
	Capability  capability
	Kind        string    `input:"kind|category|type"`
	Query       string    `input:"query|question,required"`
	FirstPerson string    `input:"first_person"`
	Gold        string    `input:"ground_truth|answer|expected_answer|gold|expected|gold_answer|correct_answer|reference"`
	Accepted    []string  `input:"accepted_answers"`
	Outdated    []string  `input:"outdated_values"`
	Behavior    string    `input:"expected_behavior|expected_behaviour"`
	Date        time.Time `input:"date|question_date"`
	Rubric      bool
	Unreviewed  bool
	After       *input.Value `input:"after_session"`
	AfterTurn   *input.Value `input:"after_turn"`
	Choices     *input.Value `input:"choices|options"`
	Criteria    []string     `input:"criteria|rubric_items"`
	Basis       []string
	Marking     string
	Cluster     string

	cited
	Evidence *input.Value `input:"evidence|sessions|session_id|conversation_id"`
	Requires *input.Value `input:"requires_sessions"`
	Conflict *input.Value `input:"conflict_sessions"`
	All      bool         `input:"requires_all_sessions"`
}

func isQuestion(v *input.Value) bool {
	return v.Get("query", "question") != nil && v.Get("content", "text", "message", "messages") == nil
}

// addQuestions adds a list of questions, which may stand under a capability's name.
func (b *builder) addQuestions(list *input.Value, under Capability) error {
	var questions []ownQuestion
	if err := list.DecodeWarn(&questions); err != nil {
		return err
	}
	for _, q := range questions {
		q.Capability = cmp.Or(q.Capability, capability(under))
		if err := b.addQuestion(q); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) addQuestion(file ownQuestion) (err error) {
	u := b.user
	q := Question{
		ID: cmp.Or(file.ID, fmt.Sprintf("%s:%d", u.ID, len(u.Questions))), Capability: Capability(file.Capability), Kind: file.Kind,
		Query: file.Query, Gold: file.Gold, Accepted: filled(file.Accepted), Outdated: filled(file.Outdated), Rubric: file.Rubric, Time: file.Date,
		Unreviewed: file.Unreviewed, FirstPerson: file.FirstPerson, Criteria: filled(file.Criteria), Basis: filled(file.Basis), Cluster: file.Cluster,
		Marking: input.Among(Marking(file.Marking), InOrder, ByFault),
	}
	q.Gold = cmp.Or(q.Gold, strings.Join(q.Criteria, "; "))
	if q.Choices = readChoices(file.Choices); q.Choices != nil {
		q.choose(q.Gold)
	}
	if c, err := ParseCapability(q.Kind); err == nil && q.Capability == "" {
		q.Capability, q.Kind = c, ""
	}
	q.Unanswerable = q.Capability == Abstention || input.Fold(q.Gold) == input.Fold(NeverDisclosed)
	switch input.Fold(file.Behavior) {
	case "":
	case "answer":
		if input.Fold(q.Gold) == input.Fold(NeverDisclosed) {
			return file.At.Errorf("the expected_behavior is answer, and the answer is %s; remove one", NeverDisclosed)
		}
		q.Unanswerable = false
	case "declinetoanswer", "decline", "abstain":
		q.Unanswerable = true
	default:
		return file.At.Errorf("unknown expected_behavior %s; use decline_to_answer or answer", input.Quote(file.Behavior))
	}
	switch {
	case q.Query == "":
		return file.At.Errorf("the question is empty; write it, or remove the entry")
	case q.Gold == "" && !q.Unanswerable:
		return file.At.Errorf(`the question has no answer; give its "ground_truth", or %s if the history never tells`, NeverDisclosed)
	case q.Capability == "" && q.Unanswerable:
		q.Capability = Abstention
	case q.Capability == "":
		q.Capability = InformationExtraction
		b.slips.add(noCapability, file.At, "")
	}
	if input.Fold(q.Gold) == input.Fold(NeverDisclosed) {
		q.Gold = NeverDisclosed
	}
	if q.After, err = b.checkpoint(file.After); err != nil {
		return err
	}
	if err := q.checkMarking(); err != nil {
		return file.At.Errorf("%v", err)
	}
	if !file.AfterTurn.Empty() {
		refs, ok := b.lookupLoosely(file.AfterTurn.String())
		if !ok || len(refs) != 1 || refs[0].Turn == WholeSession {
			return file.AfterTurn.Errorf("%s is not one turn of user %q; give a turn's id, or session:turn counting from 1", input.Quote(file.AfterTurn.String()), u.ID)
		}
		if q.After != 0 && q.After != refs[0].Session+1 {
			return file.AfterTurn.Errorf("the turn is not in the session of after_session; remove one of the two")
		}
		b.askAfter(&q, refs[0])
	}
	q.Evidence = b.evidence(file.SourceTurns, file.SourceSessions, file.Evidence, file.Requires, file.Conflict)
	if file.All {
		for i := range cmp.Or(q.After, len(u.Sessions)) {
			q.Evidence = append(q.Evidence, Ref{i, WholeSession})
		}
		q.Evidence = tidy(q.Evidence)
	}
	u.Questions = append(u.Questions, q)
	return nil
}

// filled drops empty strings, which as an answer would match any reply.
func filled(texts []string) []string {
	if texts = slices.DeleteFunc(texts, func(s string) bool { return s == "" }); len(texts) == 0 {
		return nil
	}
	return texts
}

// checkpoint reads after_session: a session's id, or else a number of sessions.
func (b *builder) checkpoint(v *input.Value) (int, error) {
	if v.Empty() {
		return 0, nil
	}
	if refs, ok := b.lookupLoosely(v.String()); ok && len(refs) == 1 && refs[0].Turn == WholeSession {
		return refs[0].Session + 1, nil
	}
	total := len(b.user.Sessions)
	if n, err := strconv.Atoi(wholeID(v.String())); err == nil && n >= 1 && n <= total {
		return n, nil
	}
	return 0, v.Errorf("%s is not one session of user %q; give a session's id, or a number from 1 to %d", input.Quote(v.String()), b.user.ID, total)
}

// looseQuestions are questions that stand apart from the histories, and name their users.
type looseQuestions struct {
	byUser map[string][]ownQuestion
	// key is the form in which users' ids match.
	key func(id string) string
	// unnamed is the first that names no user, which will do only if there is just one.
	unnamed *input.Value
}

func (l *looseQuestions) read(f *input.File) error {
	for v, err := range f.Records() {
		if err == nil {
			err = l.add(v)
		}
		if err != nil {
			return err
		}
	}
	if len(l.byUser) == 0 {
		return fmt.Errorf("%s: the file holds no questions; add some, or leave out --questions", f.Name)
	}
	return nil
}

func (l *looseQuestions) add(v *input.Value) error {
	var q ownQuestion
	if err := v.DecodeWarn(&q); err != nil {
		return err
	}
	if l.byUser == nil {
		l.byUser = map[string][]ownQuestion{}
	}
	if q.User == "" && l.unnamed == nil {
		l.unnamed = v
	}
	key := l.key(q.User)
	l.byUser[key] = append(l.byUser[key], q)
	return nil
}

func (l *looseQuestions) attach(b *builder) error {
	if l.unnamed != nil && b.position > 0 {
		return l.unnamed.Errorf(`the question names no user, and there are several; say whose it is under "user"`)
	}
	for _, key := range []string{l.key(b.user.ID), ""} {
		for _, q := range l.byUser[key] {
			if err := b.addQuestion(q); err != nil {
				return err
			}
		}
		delete(l.byUser, key)
	}
	return nil
}

func (l *looseQuestions) checkAttached(users map[string]bool) error {
	if len(l.byUser) == 0 {
		return nil
	}
	q := l.byUser[slices.Min(slices.Collect(maps.Keys(l.byUser)))][0]
	known := slices.Sorted(maps.Keys(users))
	hint := cmp.Or(input.Suggest(q.User, known...), fmt.Sprintf("; use an id from the conversations, such as %q", known[0]))
	return q.At.Errorf("there is no user %s%s", input.Quote(q.User), hint)
}
