// Package voice owns whose words a text holds: which of a turn are its speaker's own, and how a
// question sounds when its subject asks it.
package voice

import (
	"regexp"
	"slices"
	"strings"
)

var (
	opening = regexp.MustCompile(`<([A-Za-z][\w:-]*)(?:\s[^<>]*)?>`)
	// wrapping names the elements in which programs put the message itself, and HTML's markup of text.
	wrapping = regexp.MustCompile(`(?i)^(?:(?:user|human)[_-]?)?(?:message|query|question|input|request|prompt|text)?$|^(?:p|b|i|u|a|em|strong|span|div|li|ul|ol|body|html)$`)

	// borrowed matches the ways of setting off another's words. The last group is those words.
	borrowed = []*regexp.Regexp{
		regexp.MustCompile(`(?m)^[ \t]*(>.*)`),
		regexp.MustCompile("(?s)(```.*?```)"),
		regexp.MustCompile(`(?s)(""".*?""")`),
		regexp.MustCompile(`(?:^|[\s(:,])("[^"]+")`),
		regexp.MustCompile(`(“[^”]+”)`),
		regexp.MustCompile(`(?:said|says|wrote|writes|goes|reads|me)[:,]? (['‘]\pL.*?[.!?]?['’])(?:[\s.,]|$)`),
		// What mail programs put above a message that is forwarded or replied to.
		regexp.MustCompile(`(?ims)^\W*(?:(?:begin )?forwarded message|original message|on [^\n]+ wrote:|from: [^\n]+\n(?:sent|to|date|subject):)(.*)`),
		// Text handed over after a colon: "Ana wrote:", "Translate this:".
		regexp.MustCompile(`(?is)\b(?:wrote|writes|texted|posted|sent (?:me )?this[^.:\n]{0,30}|(?:translate|proofread|summari[sz]e|rewrite|rephrase)\b[^.:\n]{0,60}):\s(.*)`),
	}
	self = regexp.MustCompile(`(?i)\b(?:i|me|my|mine|we|our)\b`)
	you  = regexp.MustCompile(`(?i)\b(?:you|your)\b`)
)

// Own returns a turn's text with spaces in place of what would pass for the speaker's words and is
// not: the elements that a program put in, and quoted or pasted text that says "I". Every other
// byte keeps its place.
func Own(text string) string {
	for from := 0; ; {
		tag := opening.FindStringSubmatchIndex(text[from:])
		if tag == nil {
			break
		}
		start, name := from+tag[0], text[from+tag[2]:from+tag[3]]
		from += tag[1]
		if length := strings.Index(text[from:], "</"+name+">"); length >= 0 && !wrapping.MatchString(name) {
			text = Blank(text, start, from+length+len("</"+name+">"))
		}
	}
	if !strings.ContainsAny(text, ">`\"“:-‘'") {
		return text
	}
	for _, pattern := range borrowed {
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
