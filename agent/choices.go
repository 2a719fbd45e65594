package agent

import (
	"fmt"
	"strings"
)

// InWords returns the query with its choices written out under its text, each after a letter, for a
// system or a model that takes text alone.
func (q Query) InWords() Query {
	if len(q.Choices) == 0 {
		return q
	}
	var options strings.Builder
	for i, choice := range q.Choices {
		fmt.Fprintf(&options, "(%c) %s\n", 'a'+i, choice)
	}
	q.Text, q.Choices = q.Text+"\n\n"+options.String()+"\nChoose the one option that fits best, and reply with its letter in parentheses.", nil
	return q
}
