package generate

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// minValues leaves two values for a person and one for the look-alikes, and one to spare.
const minValues = 4

// check refuses a world in which a gold could be false or a hidden value could slip out.
func (w *World) check() error {
	if len(w.Attributes) == 0 {
		return errors.New("the world has no attributes: list some under attributes, or name the library's under use")
	}
	names := w.names()
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("two things are called %q: name them apart", name)
		}
	}
	for _, a := range w.Attributes {
		if err := a.check(); err != nil {
			return fmt.Errorf("attribute %q: %w", a.Name, err)
		}
	}
	for _, e := range w.Events {
		if err := errors.Join(checkWording("tell", e.Tell, slots{"when": ""}, "when"), checkWording("ask_when", e.AskWhen, voice(""))); err != nil {
			return fmt.Errorf("event %q: %w", e.Name, err)
		}
	}
	for _, t := range w.Traits {
		if err := t.check(); err != nil {
			return fmt.Errorf("trait %q: %w", t.Name, err)
		}
	}
	return w.checkValues()
}

func (a Attribute) check() error {
	if len(a.Values) < minValues {
		return fmt.Errorf("it has %d values: give at least %d", len(a.Values), minValues)
	}
	told := func(names ...string) slots {
		s := slots{"label": ""}
		for _, name := range names {
			s[name] = ""
		}
		return s
	}
	asked := func(names ...string) slots { return told(append(names, "I", "me", "my", "do I", "am I")...) }
	err := errors.Join(
		checkWording("state", a.State, told("value"), "value"),
		checkWording("prompt", a.Prompt, told()),
		checkWording("change", a.Change, told("value", "old", "when"), "value", "when"),
		checkWording("correct", a.Correct, told("value", "old"), "value", "old"),
		checkWording("recall", a.Recall, told("value"), "value"),
		checkWording("plan", a.Plan, told("value"), "value"),
		checkWording("other", a.Other, told("value", "other"), "value", "other"),
		checkWording("event", []string{a.Event}, told("value"), "value"),
		checkWording("ask", a.Ask, asked()),
		checkWording("ask_past", a.AskPast, asked("date"), "date"),
		checkWording("ask_when", a.AskWhen, asked("value"), "value"),
		checkWording("ask_why", a.AskWhy, asked("value"), "value"),
		checkWording("ask_still", a.AskStill, asked("value"), "value"),
	)
	if len(a.AskCourse) > 0 {
		err = errors.Join(err, checkWording("ask_course", a.AskCourse, asked()))
	}
	return err
}

func (t Trait) check() error {
	if len(t.Poles) < 2 {
		return errors.New("give at least two poles")
	}
	err := checkWording("ask", t.Ask, voice(""))
	for _, p := range t.Poles {
		if err = errors.Join(err, checkWording("shows", p.Shows, nil)); wordsOf(p.Shows...).holds(p.Value) {
			return fmt.Errorf("a remark states %q outright: let it show the trait without naming it", p.Value)
		}
	}
	return err
}

// checkWording requires templates that use only the known slots, and each needed one outside any choice.
func checkWording(key string, templates []string, known slots, needed ...string) error {
	if len(templates) == 0 {
		return fmt.Errorf("%s is empty: give at least one wording", key)
	}
	for _, template := range templates {
		for _, m := range slotPattern.FindAllStringSubmatch(template, -1) {
			if _, ok := known.lookup(m[1]); !ok {
				return fmt.Errorf("%s: %q has the slot %s, which means nothing there: remove it", key, template, m[0])
			}
		}
		certain := choicePattern.ReplaceAllString(template, "")
		if strings.ContainsAny(slotPattern.ReplaceAllString(certain, ""), "[]{}") {
			return fmt.Errorf("%s: %q has a stray or nested bracket: write choices as [this|that]", key, template)
		}
		if marks := strings.Count(template, turnMark); marks%2 != 0 || marks != strings.Count(certain, turnMark) {
			return fmt.Errorf("%s: %q must end on a turn of the user: write user >> assistant >> user, outside any choice", key, template)
		}
		for _, name := range needed {
			if !strings.Contains(strings.ToLower(certain), name+"}") {
				return fmt.Errorf("%s: %q must hold {%s}, outside any choice", key, template, name)
			}
		}
	}
	return nil
}

// checkValues requires that a value reaches a conversation only through its own slot.
func (w *World) checkValues() error {
	p := w.phrases()
	texts := slices.Concat(p.Names, p.Others, p.Introduce, p.Answer, p.Because, p.LeadIn, p.LeadOut, p.Acknowledge, p.Greet, p.Welcome, slices.Concat(p.SmallTalk...))
	for _, a := range w.Attributes {
		texts = slices.Concat(texts, []string{a.Label, a.Noun}, a.Causes, a.State, a.Prompt, a.Change, a.Correct, a.Recall, a.Plan, a.Other)
	}
	for _, e := range w.Events {
		texts = append(append(texts, e.Event), e.Tell...)
	}
	for _, t := range w.Traits {
		for _, pole := range t.Poles {
			texts = append(texts, pole.Shows...)
		}
	}
	wording := wordsOf(slotPattern.ReplaceAllString(strings.Join(texts, " "), " "))
	var values []string
	for _, a := range w.Attributes {
		values = append(values, a.Values...)
	}
	all := wordsOf(values...)
	for _, v := range values {
		own := string(wordsOf(v))
		if strings.TrimSpace(own) == "" || wording.holds(v) || strings.Index(string(all), own) != strings.LastIndex(string(all), own) {
			return fmt.Errorf("the value %q also occurs in other wording or another value, which would give it away: use a more distinctive one", v)
		}
	}
	return nil
}
