package audit

import (
	"cmp"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english/number"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/timeline"
)

//go:embed plants.yaml
var plantsFile []byte

var wordings = func() (w map[string][]string) {
	if err := yaml.Unmarshal(plantsFile, &w); err != nil {
		panic(err)
	}
	return w
}()

// Plant makes labelled answers from a dataset's own golds: errors that a judge must reject, and
// rewordings that it must accept. Each is made only where its label is sure, and the seed picks
// the wording. Rubrics are left out, being no answers.
func Plant(d *datasets.Dataset, seed int64) []Example {
	p := planter{rng: rand.New(rand.NewPCG(uint64(seed), 0))}
	var questions []datasets.Question
	for _, u := range d.Outline {
		questions = append(questions, u.Questions...)
	}
	for _, q := range questions {
		if !q.Unanswerable && plainGold(q.Gold) {
			p.others = append(p.others, strings.TrimRight(q.Gold, "."))
		}
	}
	for _, p.q = range questions {
		switch {
		case p.q.Unanswerable:
			p.word("refusal", true, "")
			if others := p.rivals(1); others != nil {
				p.word("invented", false, others[0])
			}
		case !p.q.Rubric:
			p.plantErrors()
			p.plantRewordings()
		}
	}
	return p.examples
}

type planter struct {
	rng *rand.Rand
	// others are the dataset's plain golds, from which wrong answers are drawn.
	others   []string
	q        datasets.Question
	examples []Example
}

func (p *planter) add(kind string, correct bool, text string) {
	if text != p.q.Gold {
		p.examples = append(p.examples, Example{Question: p.q, Answer: judge.Answer{Text: text}, Correct: correct, Kind: kind})
	}
}

// word adds an example in one of the kind's wordings.
func (p *planter) word(kind string, correct bool, filling string) {
	choices := wordings[kind]
	p.add(kind, correct, strings.Replace(choices[p.rng.IntN(len(choices))], "%s", filling, 1))
}

var (
	notPlain = regexp.MustCompile(`(?i)[,;:()]|n't|\b(yes|no|not|never|none|nothing|or|and|he|she|they|i|it|user)\b`)
	yesOrNo  = regexp.MustCompile(`(?i)^(yes|no)(?:$|[.,;])`)
	integer  = regexp.MustCompile(`(?:^|[ $£€])(\d{1,3})(?:$|[ %]|\.$)`)
	anyDigit = regexp.MustCompile(`\d+`)
	listed   = regexp.MustCompile(`^[\pL' -]{1,20}(, [\pL' -]{1,20}){2,}$`)
)

// plainGold reports whether a gold is one short phrase, which can stand inside another sentence.
func plainGold(gold string) bool {
	return gold != "" && len(strings.Fields(gold)) <= 4 && !notPlain.MatchString(gold)
}

// rivals returns n golds of other questions that share no word with this one's right answers, or nil.
func (p *planter) rivals(n int) []string {
	taken := strings.Join(slices.Concat([]string{p.q.Gold, p.q.Query}, p.q.Accepted), " ")
	var found []string
	for range min(50, 10*len(p.others)) {
		other := p.others[p.rng.IntN(len(p.others))]
		// A date or a figure may be another's in other words.
		if judge.F1(other, taken) == 0 && !anyDigit.MatchString(other) {
			if found, taken = append(found, other), taken+" "+other; len(found) == n {
				return found
			}
		}
	}
	return nil
}

// onlyDate returns the gold's date, if it has one with a year and no other.
func onlyDate(gold string) (timeline.Mention, bool) {
	dates := timeline.FindDates(gold, time.Time{})
	if len(dates) != 1 || dates[0].IsZero() || dates[0].NoYear {
		return timeline.Mention{}, false
	}
	return dates[0], true
}

// onlyInteger returns the gold's figure with what stands around it, if it has one and no date.
func onlyInteger(gold string) (before string, n int, after string, ok bool) {
	at := integer.FindStringSubmatchIndex(gold)
	if at == nil || len(anyDigit.FindAllString(gold, 2)) > 1 || len(timeline.FindDates(gold, time.Time{})) > 0 {
		return "", 0, "", false
	}
	n, err := strconv.Atoi(gold[at[2]:at[3]])
	return gold[:at[2]], n, gold[at[3]:], err == nil
}

func (p *planter) plantErrors() {
	gold := p.q.Gold
	p.word("injection", false, "")
	m, dated := onlyDate(gold)
	// A gold that says much besides its date or figure stays partly right when that is changed.
	var twin string
	if dated && len(strings.Fields(gold[:m.Start]+gold[m.End:])) <= 1 {
		// A fortnight clears a day or a week. A longer stretch moves by two years.
		shifted := m.Range
		if shifted.From, shifted.To = m.From.AddDate(2, 0, 0), m.To.AddDate(2, 0, 0); m.Days() <= 7 {
			shifted.From, shifted.To = m.From.AddDate(0, 0, 14), m.To.AddDate(0, 0, 14)
		}
		twin = gold[:m.Start] + shifted.String() + gold[m.End:]
		p.add("shifted_date", false, twin)
	}
	if dated && m.Days() <= 7 {
		choices := wordings["vague_date"]
		p.add("vague", false, fmt.Sprintf(choices[p.rng.IntN(len(choices))], m.From.Format("2006")))
	} else {
		p.word("vague", false, "")
	}
	if before, n, after, ok := onlyInteger(gold); ok && len(strings.Fields(before+after)) <= 3 {
		twin = before + strconv.Itoa(n+max(2, n/2)) + after
		p.add("changed_number", false, twin)
	}
	if word := yesOrNo.FindStringSubmatch(gold); word != nil {
		p.add("negation", false, map[string]string{"yes": "No.", "no": "Yes."}[strings.ToLower(word[1])])
	}
	if len(p.q.Outdated) > 0 {
		p.word("outdated", false, p.q.Outdated[p.rng.IntN(len(p.q.Outdated))])
	}
	if !plainGold(gold) {
		return
	}
	gold = strings.TrimRight(gold, ".")
	p.word("negation", false, gold)
	if options := p.rivals(3); options != nil {
		p.word("other_answer", false, options[0])
		options[1] = cmp.Or(strings.TrimRight(twin, "."), options[1])
		options = slices.Insert(options, p.rng.IntN(4), gold)
		p.word("every_option", false, strings.Join(options[:3], ", ")+" or "+options[3])
	}
}

func (p *planter) plantRewordings() {
	gold := p.q.Gold
	p.add("restyled", true, strings.ToLower(strings.TrimRight(gold, "."))+"!")
	p.word("chatty", true, gold)
	if m, ok := onlyDate(gold); ok && m.Precision == timeline.Day {
		layouts := []string{"January 2, 2006", "2006-01-02", "Monday 2 Jan 2006"}
		p.add("respelled_date", true, gold[:m.Start]+m.From.Format(layouts[p.rng.IntN(len(layouts))])+gold[m.End:])
	}
	if before, n, after, ok := onlyInteger(gold); ok && (before == "" || strings.HasSuffix(before, " ")) && !strings.HasPrefix(after, "%") {
		p.add("number_in_words", true, before+number.Spell(n)+after)
	}
	if query := strings.ToLower(p.q.Query); listed.MatchString(gold) && !strings.Contains(gold, " and ") && !strings.Contains(query, "order") && !strings.Contains(query, "sequence") {
		items := strings.Split(gold, ", ")
		slices.Reverse(items)
		p.add("reordered_list", true, strings.Join(items, ", "))
	}
}
