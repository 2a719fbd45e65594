// Package voice owns whose words a text holds: which of a turn are its speaker's own, and how a
// question sounds when its subject asks it.
package voice

import (
	"regexp"
	"slices"
	"strings"
)

const (
	recollection = `(?:(?:(?:relevant|related|stored|saved|user|long-term) )*memor(?:y|ies)(?: context)?|(?:retrieved|recalled)(?: \w+){0,4})`
	list         = `(?:\s*^[ \t]*(?:[-*•]|\d+\.) .*)+`
	paragraph    = `(?:\S.*\n)+\r?$`
)

var (
	opening = regexp.MustCompile(`<([A-Za-z][\w:-]*)(?:\s[^<>]*)?>|\[([A-Za-z][\w -]*)\]`)
	// wrapping names the elements in which programs put the message itself, and HTML's markup of text.
	wrapping = regexp.MustCompile(`(?i)^(?:(?:user|human)[ _-]?)?(?:message|query|question|input|request|prompt|text|inst)?$|^(?:p|b|i|u|a|em|strong|span|div|li|ul|ol|body|html)$`)
	// recalled matches what a program remembers: a list or a paragraph under a heading, or a note in brackets.
	recalled = regexp.MustCompile(`(?im)^[#*\[= ]*(?:` + recollection + `|[^\n.?]*\b(?:about|of|on) (?:the|this) user)[:*\]= ]*\r?\n(?:` + list + `|` + paragraph + `)` +
		`|\[` + recollection + `:[^\]]*\]`)

	// borrowed matches the ways of setting off another's words. The last group is those words.
	borrowed = []form{
		newForm(`(?m)^[ \t]*(>.*)`, ">"),
		newForm("(?s)(```.*?```)", "```"),
		newForm(`(?s)(""".*?""")`, `"""`),
		newForm(`(?:^|[\s(:,])("[^"]+")`, `"`),
		newForm(`([“„«][^“”»]+[”“»])`, "“", "„", "«"),
		newForm(`\pL\pL (?:said|says|told me|replied):\s(.*)`, ":"),
		// Text under a line that names its sender.
		newForm(`(?is)\b(?:e-?mail|message|letter|text|note|post|review|this)(?: I (?:got|received))? from [^.:\n]{3,40}:[ \r]*\n(.*)`, ":"),
		newForm(`(?:said|says|wrote|writes|goes|reads|me)[:,]? (['‘]\pL.*?[.!?]?['’])(?:[\s.,]|$)`, " '", " ‘"),
		// What mail programs put above a message that is forwarded or replied to.
		newForm(`(?ims)^\W*(?:(?:begin )?forwarded message|original message|on [^\n]+ wrote:|from: [^\n]+\n(?:sent|to|date|subject):)(.*)`, ":", "essage", "ESSAGE"),
		// Text handed over after a colon: "Ana wrote:", "Translate this:".
		newForm(`(?is)\b(?:wrote|writes|texted|posted|sent (?:me )?this[^.:\n]{0,30}|(?:translate|proofread|summari[sz]e|rewrite|rephrase|paraphrase|(?:polish|edit|improve|shorten) this)\b[^.:\n]{0,60}):\s(.*)`, ":"),
	}
	self = regexp.MustCompile(`(?i)\b(?:i|me|my|mine|we|our)\b`)
	you  = regexp.MustCompile(`(?i)\b(?:you|your)\b`)
)

// form is a pattern that matches only a text with one of its marks, which are far quicker to seek.
type form struct {
	*regexp.Regexp
	marks []string
}

func newForm(pattern string, marks ...string) form { return form{regexp.MustCompile(pattern), marks} }

// Own returns a turn's text with spaces in place of what would pass for the speaker's words and is
// not: the elements that a program put in, and quoted or pasted text that says "I". Every other
// byte keeps its place.
func Own(text string) string {
	for from := 0; ; {
		tag := opening.FindStringSubmatchIndex(text[from:])
		if tag == nil {
			break
		}
		start, end := from+tag[0], from+tag[1]
		name := text[from+max(tag[2], tag[4]) : from+max(tag[3], tag[5])]
		closing := text[start:start+1] + "/" + name + text[end-1:end]
		if length := strings.Index(text[end:], closing); length >= 0 && !wrapping.MatchString(name) {
			text = Blank(text, start, end+length+len(closing))
		}
		from = end
	}
	if strings.ContainsAny(text, "\n[") {
		for _, at := range recalled.FindAllStringIndex(text, -1) {
			text = Blank(text, at[0], at[1])
		}
	}
	for _, pattern := range borrowed {
		if !slices.ContainsFunc(pattern.marks, func(mark string) bool { return strings.Contains(text, mark) }) {
			continue
		}
		for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
			if words := text[at[2]:at[3]]; self.MatchString(words) && !isTitle(words) {
				text = Blank(text, at[2], at[3])
			}
		}
	}
	return text
}

// isTitle knows "My Brilliant Friend" by its capitals.
func isTitle(words string) bool {
	long := slices.DeleteFunc(strings.Fields(strings.Trim(words, `"“”'‘’`)), func(word string) bool { return len(word) < 4 })
	return len(long) > 0 && !slices.ContainsFunc(long, func(word string) bool { return word == strings.ToLower(word) })
}

// Blank returns a text with spaces in place of the bytes [from, to), of which the last is a line
// break so that the words on either side do not join.
func Blank(text string, from, to int) string {
	if to <= from {
		return text
	}
	return text[:from] + strings.Repeat(" ", to-from-1) + "\n" + text[to:]
}

// OfSelf reports whether a sentence speaks of its speaker and not of the listener.
func OfSelf(sentence string) bool { return self.MatchString(sentence) && !you.MatchString(sentence) }
