package english

import "slices"

// AnswerType is the kind of answer that a question calls for.
type AnswerType string

// The answer types.
const (
	AsksThing     AnswerType = "thing"
	AsksPerson    AnswerType = "person"
	AsksName      AnswerType = "name"
	AsksPlace     AnswerType = "place"
	AsksDate      AnswerType = "date"
	AsksDuration  AnswerType = "duration"
	AsksNumber    AnswerType = "number"
	AsksFrequency AnswerType = "frequency"
	AsksReason    AnswerType = "reason"
	AsksManner    AnswerType = "manner"
	AsksYesNo     AnswerType = "yes or no"
	AsksOrder     AnswerType = "order"
)

// Stage says which of a changing thing's values a question wants.
type Stage string

// The stages. Most questions name none.
const (
	Current  Stage = "current"
	Previous Stage = "previous"
	Earliest Stage = "earliest"
)

// Question is the analysis of a question.
type Question struct {
	// Sentence is the one that asks: the last with a question mark, or else the last.
	Sentence
	Asks AnswerType
	// Focus is the lemma of the noun that names what is wanted: "soup" in "What kind of soup…",
	// "job" in "What is my job?", "week" in "How many weeks…". Plural says that it was plural.
	Focus  string
	Plural bool
	// Kind is the class of things that Focus asks for (see KindNamed), or empty.
	Kind string
	// Self says that the question is about "I" or "the user", and Assistant that it is about "you".
	Self, Assistant bool
	// Named holds the proper names in order. The first is usually who the question is about.
	Named []string
	// Terms are the distinct stems of the content words of the whole text, without the words
	// that only frame a question ("kind of", "currently", "the user").
	Terms []string
	// Main is the clause that asks. It is zero when the question has no verb.
	Main  Clause
	Stage Stage
	// Options are the alternatives of "…, A or B?".
	Options []Phrase
}

var framing = []string{
	"user", "moment", "current", "currently", "now", "nowadays", "recently", "lately", "mention", "mentioned",
	"say", "said", "tell", "told", "know", "recall", "remind", "remember", "please", "likely", "specific", "according", "previously", "originally", "ago",
}

// frames reports whether token i only frames a question, and is no part of its topic.
func (s Sentence) frames(i int) bool {
	switch t := s.At(i); t.Word {
	case "kind", "type", "sort":
		return s.At(i + 1).Is("of")
	case "long", "often":
		return s.At(i - 1).Is("how")
	case "days":
		return s.At(i - 1).Is("these")
	case "right":
		return s.At(i + 1).Is("now")
	default:
		return t.Is(framing...)
	}
}

// AnalyseQuestion analyses a question, or a request such as "Tell me where I live".
func AnalyseQuestion(text string) Question {
	sentences := Analyse(text)
	q := Question{Asks: AsksThing}
	for _, s := range sentences {
		if s.IsQuestion() || !q.IsQuestion() {
			q.Sentence = s
		}
		for _, name := range s.Names() {
			if !name.Has("user") {
				q.Named = append(q.Named, name.Text)
			}
		}
		q.Self = q.Self || s.Has("i", "my", "we", "our", "user", "mine")
		for i := range s.Tokens {
			if s.frames(i) {
				continue
			}
			for _, term := range TermsOf(s.Tokens[i : i+1]) {
				if !slices.Contains(q.Terms, term) {
					q.Terms = append(q.Terms, term)
				}
			}
		}
	}
	wh := slices.IndexFunc(q.Tokens, Token.isWh)
	if q.At(0).isAuxiliary() && (!q.At(1).Is("you") || wh < 0) {
		wh, q.Asks = -1, AsksYesNo
	}
	for _, c := range q.Clauses {
		if q.Main = c; wh < 0 || c.End > q.At(wh).End {
			break
		}
	}
	q.Assistant = slices.ContainsFunc(q.Clauses, func(c Clause) bool { return c.Person == Second && !c.Implied && c.Tense == Past })
	// "Do you know my postcode?" and "Tell me my postcode" want the postcode.
	request := slices.IndexFunc(q.Tokens[:min(len(q.Tokens), 5)], func(t Token) bool { return t.Is("know", "remember", "recall", "tell", "remind", "give") })
	addressed := request == 0 || q.At(request-1).Is("you", "please")
	if wh >= 0 {
		q.readWh(wh)
	} else if addressed && !q.Has("if", "whether", "that") {
		for request++; q.At(request).Is("me", "of"); {
			request++
		}
		q.readFocus(request)
		q.Asks = q.typeOfFocus()
	}
	q.Kind = KindNamed(q.Focus)
	q.readStage()
	q.readOptions()
	return q
}

func (q *Question) readWh(wh int) {
	next := q.At(wh + 1)
	switch q.At(wh).Word {
	case "when":
		q.Asks = AsksDate
	case "where":
		q.Asks = AsksPlace
	case "who", "whom", "whose":
		q.Asks = AsksPerson
		if next.Lemma == "be" {
			q.readFocus(wh + 2)
		}
	case "why":
		q.Asks = AsksReason
	case "how":
		q.readHow(wh)
	default:
		if next.Lemma == "be" {
			wh++
		}
		q.readFocus(wh + 1)
		q.Asks = q.typeOfFocus()
	}
}

func (q *Question) readHow(wh int) {
	switch next := q.At(wh + 1); {
	case next.Is("long"):
		q.Asks = AsksDuration
	case next.Is("often", "frequently"):
		q.Asks = AsksFrequency
	case next.Is("come"):
		q.Asks = AsksReason
	case next.Is("many", "much"):
		q.readFocus(wh + 2)
		q.Asks = AsksNumber
		if slices.Contains([]string{"minute", "hour", "day", "week", "month", "year"}, q.Focus) || q.Focus == "time" && next.Is("much") {
			q.Asks = AsksDuration
		}
		if q.At(wh+3).Is("a", "per", "each") && q.At(wh+4).IsTime() { // "How many days a week" is no stretch of time.
			q.Asks = AsksNumber
		}
	case next.Is("old", "far", "tall", "big", "heavy", "fast", "high"):
		q.Asks = AsksNumber
	default:
		q.Asks = AsksManner
		if q.Has("feel", "feeling", "felt") {
			q.Focus = "feeling"
		}
	}
}

// readFocus finds the head of the noun phrase at token i, looking through "kind of" and owners.
func (q *Question) readFocus(i int) {
	var head Token
	for ; ; i++ {
		t := q.At(i)
		nominal := t.IsNoun() || t.IsAdjective() || t.IsAdverb() || t.tagged("DT", "PRP$", "CD")
		common := t.IsNoun() && !t.IsName() && t.Word != "user"
		switch {
		case t.Is("of") && (head.Word == "" || slices.Contains([]string{"kind", "type", "sort", "form", "piece"}, head.Lemma)), t.Tag == "POS":
			head = Token{}
		case common && (!t.IsTime() || head.Word == ""):
			head = t
		case head.Word == "" && nominal:
		default:
			q.Focus, q.Plural = head.Lemma, head.Tag == "NNS"
			return
		}
	}
}

func (q *Question) typeOfFocus() AnswerType {
	focus := Token{Word: q.Focus}
	simple := !q.Main.Perfect && !q.Main.Progressive
	habit := q.Main.Tense == Present && simple && q.Main.Verb != "be"
	switch {
	case focus.Is("day") && habit:
		return AsksFrequency // "Which day do I swim?" wants no date.
	case focus.Is("date", "day", "month", "year", "week", "season"):
		return AsksDate
	case focus.Is("city", "town", "country", "state", "place", "location", "village", "neighbourhood", "neighborhood", "address"):
		return AsksPlace
	case focus.Is("name", "title", "nickname") || q.At(len(q.Tokens)-2).Is("called", "named"):
		return AsksName
	case focus.Is("reason", "cause") || focus.Word == "" && slices.Contains([]string{"cause", "lead", "prompt", "trigger", "motivate", "inspire"}, q.Main.Verb):
		return AsksReason
	case focus.Word == "" && q.Main.Verb == "make" && q.At(1).Lemma == "make":
		return AsksReason
	case focus.Is("age", "number", "amount", "price", "cost", "salary", "score", "percentage", "weight", "budget", "time"):
		return AsksNumber
	case focus.Is("order", "sequence") && !q.Has("number"):
		return AsksOrder
	}
	return AsksThing
}

func (q *Question) readStage() {
	usedTo := q.HasRun("use", "to") && q.Has("did") || q.HasRun("used", "to")
	before := q.Has("before") && q.Asks != AsksDuration && q.Asks != AsksYesNo
	newest := q.HasRun("most", "recent") || q.HasRun("most", "recently")
	switch {
	case q.Has("previous", "previously", "former", "formerly", "prior") || usedTo || before:
		q.Stage = Previous
	case q.Has("originally", "original", "initially", "initial", "first", "earliest"):
		q.Stage = Earliest
	case q.Has("now", "current", "currently", "nowadays", "still", "latest", "lately", "today", "present", "anymore"), q.HasRun("these", "days"), newest, q.HasRun("the", "moment"):
		q.Stage = Current
	}
}

// readOptions reads "Which came first, A or B?" and "Did A happen before or after B?".
func (q *Question) readOptions() {
	or := slices.IndexFunc(q.Tokens, func(t Token) bool { return t.Word == "or" })
	if or < 0 {
		return
	}
	if q.HasRun("before", "or", "after") || q.HasRun("after", "or", "before") {
		q.Asks, q.Stage = AsksOrder, ""
		q.Options = []Phrase{q.Slice(1, or-1), q.Slice(or+2, len(q.Tokens))}
		return
	}
	from := slices.IndexFunc(q.Tokens[:or], func(t Token) bool { return t.Is(",", ":", "-") })
	if from < 0 {
		from = slices.IndexFunc(q.Tokens[:or], func(t Token) bool { return t.Is("first") })
	}
	if from < 0 {
		return
	}
	for i := from + 1; i <= len(q.Tokens); i++ {
		comma := i < or && q.At(i).Is(",")
		if i == len(q.Tokens) || i == or || comma {
			if option := q.Slice(from+1, i); !option.IsZero() {
				q.Options = append(q.Options, option)
			}
			from = i
		}
	}
	if len(q.Options) < 2 {
		q.Options = nil
	} else if q.Slice(0, q.Index(q.Options[0].Start)).Has("first", "earlier", "earliest", "last", "later", "latest", "recently", "recent") {
		q.Asks = AsksOrder
	}
}
