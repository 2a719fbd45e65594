package generate

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
)

// exchange is a few turns that stay together, of which one may carry a remark.
type exchange struct {
	turns  []chat.Turn
	remark *remark
	// at is the turn that carries it.
	at int
}

func userSays(text string) chat.Turn { return chat.Turn{Role: chat.User, Text: text} }

func botSays(text string) chat.Turn { return chat.Turn{Role: chat.Assistant, Text: text} }

// narrator puts a life into words.
type narrator struct {
	*life
	dice
}

// turnMark parts the turns of a template.
const turnMark = " >> "

// oddsPrompted is how often a first value comes as a bare answer to the other side's question.
const oddsPrompted = 0.2

func (n narrator) tell(r *remark) exchange {
	p := n.world.phrases()
	s := slots{"value": cmp.Or(r.slip, r.value), "old": r.old}
	var templates []string
	switch r.kind {
	case shown:
		templates, r.text = r.text, nil
	case happened:
		templates = n.world.event(r.subject).Tell
	default:
		a := n.world.attribute(r.subject)
		s["label"] = a.Label
		templates = map[kind][]string{stated: a.State, changed: a.Change, corrected: a.Correct, recalled: a.Recall, planned: a.Plan, attributed: a.Other}[r.kind]
		if r.kind == stated && !a.Fixed && n.chance(oddsPrompted) {
			r.text = []string{r.value}
			return exchange{[]chat.Turn{botSays(n.say(a.Prompt, s)), userSays(n.say(p.Answer, s)), botSays(n.say(p.Acknowledge, nil))}, r, 1}
		}
	}
	if r.kind == attributed {
		s["other"] = pick(n.dice, p.Others)
	}
	if r.kind == changed || r.kind == happened {
		s["when"] = n.when(r.date, n.dates[r.session])
	}
	text := n.say(templates, s)
	if r.cause != "" {
		text += " " + n.say(p.Because, slots{"cause": r.cause})
	}
	r.text = where([]string{s["value"], s["old"], s["other"], s["when"], r.cause}, func(phrase string) bool {
		return phrase != "" && wordsOf(text).holds(phrase)
	})
	text = strings.TrimSpace(n.say(p.LeadIn, nil) + " " + text + " " + n.say(p.LeadOut, nil))
	var turns []chat.Turn
	for i, part := range append(strings.Split(text, turnMark), n.say(p.Acknowledge, nil)) {
		turns = append(turns, chat.Turn{Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: part})
	}
	r.further = len(turns)/2 - 1
	return exchange{turns, r, 0}
}

// when names a day as someone would on a later one, at most six days on.
func (n narrator) when(day, today time.Time) string {
	if day.IsZero() {
		return "recently"
	}
	ago := daysBetween(day, today)
	ways := []string{"on " + day.Format("2 January"), "on " + day.Format("January 2")}
	switch ago {
	case 0:
		ways = []string{"today", "this morning", "earlier today"}
	case 1:
		ways = append(ways, "yesterday", "yesterday", "yesterday afternoon")
	default:
		count := []string{2: "two", "three", "four", "five", "six"}[ago]
		ways = append(ways, count+" days ago", fmt.Sprint(ago, " days ago"), "on "+day.Weekday().String(), "this past "+day.Weekday().String())
	}
	return pick(n.dice, ways)
}

// exchanges returns what is told in each session.
func (n narrator) exchanges() [][]exchange {
	told := make([][]exchange, len(n.dates))
	for _, r := range n.remarks {
		told[r.session] = append(told[r.session], n.tell(r))
	}
	return told
}

// smallTalk returns a session's worth of exchanges that say nothing of anyone's life.
func (d dice) smallTalk() []exchange {
	p := phrases()
	talk := []exchange{{turns: []chat.Turn{userSays(d.say(p.Greet, nil)), botSays(d.say(p.Welcome, nil))}}}
	for _, pair := range shuffled(d, p.SmallTalk)[:3+d.IntN(2)] {
		talk = append(talk, exchange{turns: []chat.Turn{userSays(d.say(pair[:1], nil)), botSays(d.say(pair[1:], nil))}})
	}
	return talk
}

// mingle places the told exchanges, in their order, anywhere after the first of the others, and
// notes the turn of each remark.
func (d dice) mingle(others, told []exchange) []chat.Turn {
	var turns []chat.Turn
	for len(others)+len(told) > 0 {
		from := &others
		if len(others) == 0 || len(turns) > 0 && d.IntN(len(others)+len(told)) < len(told) {
			from = &told
		}
		next := (*from)[0]
		*from = (*from)[1:]
		if next.remark != nil {
			next.remark.turn = len(turns) + next.at
		}
		turns = append(turns, next.turns...)
	}
	return turns
}
