package generate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/datasets"
)

// checker confirms golds with no code of the question writer. It works out from a question's
// text alone what is asked, and answers by replaying the simulated life.
type checker struct {
	life    *life
	user    *datasets.User
	readers []questionReader
}

type questionReader struct {
	pattern       *regexp.Regexp
	asks, subject string
}

func readersOf(w *World) []questionReader {
	var readers []questionReader
	add := func(asks, subject, label string, templates []string) {
		for _, template := range templates {
			p := regexp.QuoteMeta(template)
			p = strings.NewReplacer(`\[`, `(?:`, `\]`, `)`, `\|`, `|`, `\{label\}`, label, `\{value\}`, `(.+)`, `\{a value\}`, `an? (.+)`,
				`\{date\}`, `(.+)`, `\{one\}`, `(.+)`, `\{another\}`, `(.+)`).Replace(p)
			p = regexp.MustCompile(`(?i)\\\{(do|am) I\\\}`).ReplaceAllString(p, `(?:do|does|am|is) \w+`)
			p = regexp.MustCompile(`\\\{(I|me|my)\\\}`).ReplaceAllString(p, `[\w']+`)
			readers = append(readers, questionReader{regexp.MustCompile(`(?i)^` + p + `$`), asks, subject})
		}
	}
	for _, a := range w.Attributes {
		for asks, templates := range map[string][]string{"now": a.Ask, "past": a.AskPast, "when": a.AskWhen, "why": a.AskWhy, "still": a.AskStill, "course": a.AskCourse} {
			add(asks, a.Name, a.Label, templates)
		}
	}
	for _, e := range w.Events {
		add("when", e.Name, "", e.AskWhen)
	}
	for _, t := range w.Traits {
		add("now", t.Name, "", t.Ask)
	}
	add("order", "", "", phrases().AskOrder)
	add("gap", "", "", phrases().AskGap)
	return readers
}

// truths returns the remarks before a checkpoint that make something true.
func (c checker) truths(checkpoint int, keep func(*remark) bool) (found []*remark) {
	for _, r := range c.life.remarks {
		if r.session < checkpoint && slices.Contains([]kind{stated, changed, happened, shown}, r.kind) && keep(r) {
			found = append(found, r)
		}
	}
	return found
}

// answer returns the true answer, or "" if nothing before the checkpoint gives one.
func (c checker) answer(q datasets.Question) (string, error) {
	text, latestOnly := strings.CutSuffix(q.Query, " "+phrases().AskLatest)
	at := slices.IndexFunc(c.readers, func(r questionReader) bool { return r.pattern.MatchString(text) })
	if at < 0 {
		return "", fmt.Errorf("the question fits no wording")
	}
	reader := c.readers[at]
	args := reader.pattern.FindStringSubmatch(text)[1:]
	told := c.truths(q.After, func(r *remark) bool { return r.subject == reader.subject })
	var ambiguous error
	theOne := func(keep func(*remark) bool) *remark {
		found := c.truths(q.After, keep)
		if len(found) == 0 || len(found) > 1 && !latestOnly {
			ambiguous = fmt.Errorf("the question fits %d occasions", len(found))
			return &remark{}
		}
		return found[len(found)-1]
	}
	titled := func(title string) *remark {
		return theOne(func(r *remark) bool {
			if r.kind == happened {
				return c.life.world.event(r.subject).Event == title
			}
			return r.kind != shown && strings.HasSuffix(title, " "+r.value)
		})
	}
	about := func(r *remark) bool { return r.subject == reader.subject && (len(args) == 0 || r.value == args[0]) }
	gold := ""
	switch reader.asks {
	case "now":
		if len(told) > 0 {
			gold = told[len(told)-1].value
		}
	case "still":
		gold = map[bool]string{true: "Yes", false: "No"}[told[len(told)-1].value == args[0]]
	case "course":
		gold = "from " + told[len(told)-2].value + " to " + told[len(told)-1].value
	case "past":
		day, _ := time.Parse("2 January 2006", args[0])
		for _, r := range told {
			if r.kind == stated && c.life.dates[r.session].Before(day) || r.kind == changed && !r.date.After(day) {
				gold = r.value
			}
		}
	case "when":
		gold = theOne(about).date.Format("2 January 2006")
	case "why":
		gold = theOne(about).cause
	case "order":
		if gold = args[1]; titled(args[0]).date.Before(titled(args[1]).date) {
			gold = args[0]
		}
	case "gap":
		gold = fmt.Sprintf("%.0f days", titled(args[1]).date.Sub(titled(args[0]).date).Hours()/24)
	}
	if secret := c.life.secrets[reader.subject]; gold == "" && c.says(secret, q.After) {
		return "", fmt.Errorf("the hidden value %q is in the text", secret)
	}
	return gold, ambiguous
}

// says reports whether a phrase occurs, as words of its own, before a checkpoint.
func (c checker) says(phrase string, checkpoint int) bool {
	phrase = strings.ToLower(phrase)
	for _, s := range c.user.Sessions[:checkpoint] {
		for _, t := range s.Turns {
			if text := strings.ToLower(t.Text); strings.Contains(text, phrase) && regexp.MustCompile(`\b`+phrase+`\b`).MatchString(text) {
				return true
			}
		}
	}
	return false
}

func (c checker) confirm(q datasets.Question) error {
	gold, err := c.answer(q)
	if err != nil {
		return err
	}
	if gold != q.Gold || q.Unanswerable != (gold == "") || slices.Contains(q.Outdated, gold) {
		return fmt.Errorf("the life says %q", gold)
	}
	quoted := ""
	for _, e := range q.Evidence {
		if e.Session >= q.After {
			return fmt.Errorf("evidence %v lies in the future", e)
		}
		quoted += strings.ToLower(c.user.Sessions[e.Session].Turns[e.Turn].Text)
	}
	if slices.Contains([]string{"fact", "past_value", "cause"}, q.Kind) && !strings.Contains(quoted, strings.ToLower(gold)) {
		return fmt.Errorf("the evidence does not hold the gold: %s", quoted)
	}
	return nil
}

func builtIn(t testing.TB) (worlds []*World) {
	t.Helper()
	for _, name := range Worlds() {
		w, err := OpenWorld(name)
		if err != nil {
			t.Fatal(err)
		}
		worlds = append(worlds, w)
	}
	return worlds
}

func TestEveryGoldIsTrueOfItsLife(t *testing.T) {
	kinds := map[string]int{}
	worlds := builtIn(t)
	for _, w := range builtIn(t) {
		w, err := w.worded(Natural)
		if err != nil {
			t.Fatal(err)
		}
		worlds = append(worlds, w)
	}
	for i, w := range worlds {
		readers := readersOf(w)
		for seed := int64(i); seed < 210; seed += 3 {
			o := Options{Seed: seed, Checkpoints: []int{3, 12, 40}, Rates: []Rates{DefaultRates(), {1, 1}}[seed%2]}
			u, l := o.user(w, i)
			for _, q := range u.Questions {
				kinds[q.Kind]++
				if err := (checker{l, u, readers}).confirm(q); err != nil {
					t.Fatalf("seed %d, %s: %q with gold %q: %v", seed, q.ID, q.Query, q.Gold, err)
				}
			}
		}
	}
	if len(kinds) != 10 {
		t.Errorf("kinds of question: %v", kinds)
	}
}

func TestTheCheckerCatchesAWrongGoldAndALeak(t *testing.T) {
	w := builtIn(t)[0]
	u, l := Options{Checkpoints: []int{40}, Rates: DefaultRates()}.user(w, 0)
	c := checker{l, u, readersOf(w)}
	for _, secret := range l.secrets {
		u.Sessions[0].Turns[1].Text += " " + secret
	}
	for _, q := range u.Questions {
		if !q.Unanswerable {
			q.Gold += "!"
		}
		if c.confirm(q) == nil {
			t.Errorf("%s passed", q.ID)
		}
	}
}
