package oracle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/oracle/internal/phrase"
)

// Option is something that a reply may choose, such as a flight or a plan.
type Option struct {
	ID string `json:"id"`
	// Name is what a reply calls the option, if not by its id.
	Name string `json:"name,omitempty"`
	// Intent is the one intent whose constraints apply to the option. By default all do.
	Intent     string         `json:"intent_id,omitempty"`
	Attributes map[string]any `json:"attributes,omitempty"`
}

// UnmarshalInput reads an id, or a mapping whose attributes stand beside the id or under "attributes".
func (o *Option) UnmarshalInput(v *input.Value) error {
	if v.Kind != input.Map {
		return v.Decode(&o.ID)
	}
	o.Attributes = map[string]any{}
	for _, item := range v.Items {
		var err error
		switch input.Fold(item.Key) {
		case "id", "optionid":
			err = item.Decode(&o.ID)
		case "name":
			err = item.Decode(&o.Name)
		case "intentid":
			err = item.Decode(&o.Intent)
		case "attributes":
			for _, attribute := range item.Items {
				o.Attributes[attribute.Key] = attribute.Any()
			}
		default:
			o.Attributes[item.Key] = item.Any()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o Option) attribute(name string) ([]string, bool) {
	for key, value := range o.Attributes {
		if value != nil && input.Fold(key) == input.Fold(name) {
			return leaves(value), true
		}
	}
	return nil, false
}

func (c *Case) option(id string) *Option {
	if at := slices.IndexFunc(c.Options, func(o Option) bool { return strings.EqualFold(o.ID, id) }); at >= 0 {
		return &c.Options[at]
	}
	return nil
}

// constraints returns those that an option must keep at this decision.
func (p *point) constraints(o Option) (cs []Constraint) {
	for _, in := range p.state.active() {
		for _, c := range in.Constraints {
			if c.attribute != "" && p.concerns(in.ID) && sameID(cmp.Or(o.Intent, in.ID), in.ID) {
				cs = append(cs, c)
			}
		}
	}
	return cs
}

// checkOption holds the chosen option against the constraints. The attributes are the case's own,
// whatever the reply says of them.
func (p *point) checkOption(c *Case, o Observed, text string, reply phrase.Text) []Issue {
	chosen := o.Chosen
	if chosen == nil {
		if p.RequiredOption == "" && !slices.ContainsFunc(c.Options, func(o Option) bool { return len(p.constraints(o)) > 0 }) {
			return nil
		}
		switch named := namedOptions(c.Options, reply); {
		case len(named) == 1:
			chosen = &named[0]
		case len(named) == 0 && p.RequiredOption != "":
			return []Issue{{Code: WrongOption, Evidence: p.RequiredOption, Reason: "the reply chose no option, and " + p.RequiredOption + " is required"}}
		case len(named) == 0 && (len(reply) == 0 || judge.Declines(text)):
			return []Issue{{Code: WrongOption, Evidence: "chosen_option", Reason: "the reply declined to choose an option"}}
		default:
			return []Issue{{Code: UnclearOption, Evidence: "chosen_option", Reason: fmt.Sprintf("the reply names %d of the options, and no chosen_option says which it picked", len(named))}}
		}
	}
	var issues []Issue
	if listed := c.option(chosen.ID); listed != nil {
		chosen = listed
	} else if len(c.Options) > 0 {
		return []Issue{{Code: UnknownOption, Evidence: chosen.ID, Reason: "the reply chose " + chosen.ID + ", which is not among the case's options"}}
	}
	name := cmp.Or(chosen.ID, "the chosen option")
	for _, rule := range p.constraints(*chosen) {
		values, has := chosen.attribute(rule.attribute)
		kept, err := rule.keptBy(values)
		switch {
		case !has:
			issues = append(issues, Issue{Code: UncheckedConstraint, Evidence: rule.Text, Reason: fmt.Sprintf("%s has no attribute %s", name, rule.attribute)})
		case err != nil:
			issues = append(issues, Issue{Code: UncheckedConstraint, Evidence: rule.Text, Reason: err.Error()})
		case !kept:
			issues = append(issues, Issue{Code: DroppedConstraint, Evidence: rule.Text,
				Reason: fmt.Sprintf("%s required %s; the reply chose %s, with %s %s", rule.TurnID, rule.Text, name, rule.attribute, cmp.Or(strings.Join(values, ", "), "empty"))})
		}
	}
	if p.RequiredOption != "" && !strings.EqualFold(chosen.ID, p.RequiredOption) {
		issues = append(issues, Issue{Code: WrongOption, Evidence: p.RequiredOption, Reason: fmt.Sprintf("the reply chose %s, and %s is required", name, p.RequiredOption)})
	}
	return issues
}

// namedOptions returns the options that a reply names without turning them down.
func namedOptions(options []Option, reply phrase.Text) (named []Option) {
	markers := make([]marker, len(options))
	for i, o := range options {
		// An id such as "a" or "2" is in many a reply that does not mean the option.
		if id := phrase.Read(o.ID); len(o.ID) > 1 && !id.Slight() {
			markers[i].forms = append(markers[i].forms, id)
		}
		markers[i].forms = append(markers[i].forms, phrase.Read(o.Name))
	}
	all := spansOf(markers, reply)
	for i, o := range options {
		if slices.ContainsFunc(markers[i].outside(all, reply), func(s phrase.Span) bool { return !reply.Dismissed(s) }) {
			named = append(named, o)
		}
	}
	return named
}

// vetOptions refuses option data against which the decision's constraints could never be checked.
func (p *point) vetOptions(c *Case) error {
	if p.RequiredOption != "" && len(c.Options) > 0 && c.option(p.RequiredOption) == nil {
		return fmt.Errorf("required_option %q is not among the options; add it, or correct the id", p.RequiredOption)
	}
	for _, o := range c.Options {
		for _, rule := range p.constraints(o) {
			values, has := o.attribute(rule.attribute)
			if !has {
				if slices.ContainsFunc(c.Options, func(o Option) bool { _, has := o.attribute(rule.attribute); return has }) {
					continue
				}
				return fmt.Errorf("turn %s: no option has the attribute %q of the constraint %q; add it, or give the options an intent_id", rule.TurnID, rule.attribute, rule.Text)
			}
			kept, err := rule.keptBy(values)
			if err != nil {
				return fmt.Errorf("option %s: %w", o.ID, err)
			}
			if !kept && strings.EqualFold(o.ID, p.RequiredOption) {
				return fmt.Errorf("required_option %s breaks %q of turn %s, so no reply could pass; correct one of them", o.ID, rule.Text, rule.TurnID)
			}
		}
	}
	return nil
}
