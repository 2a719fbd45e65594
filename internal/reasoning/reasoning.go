// Package reasoning tells a model's working from its answer.
package reasoning

import "strings"

// Strip returns a reply without its working, in which a model tries out every answer. It is empty
// when the working never ended.
func Strip(text string) string {
	if at := strings.LastIndex(text, "</think>"); at >= 0 {
		return strings.TrimSpace(text[at+len("</think>"):])
	}
	before, _, _ := strings.Cut(text, "<think>")
	return before
}

// Excerpt returns a reply on one line, cut to a number of characters.
func Excerpt(text string, length int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) == 0 {
		return "(nothing)"
	}
	if len(runes) > length {
		return string(runes[:length]) + "…"
	}
	return string(runes)
}
