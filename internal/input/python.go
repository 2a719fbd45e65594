package input

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

var pythonToken = regexp.MustCompile(`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b(?:True|False|None)\b|[()]`)

// pythonAsJSON respells what Python prints for a list or a dictionary. Other text gives invalid JSON.
func pythonAsJSON(text string) string {
	words := map[string]string{"True": "true", "False": "false", "None": "null", "(": "[", ")": "]"}
	return pythonToken.ReplaceAllStringFunc(text, func(token string) string {
		if word, ok := words[token]; ok {
			return word
		}
		var plain strings.Builder
		for rest := token[1 : len(token)-1]; rest != ""; {
			c, _, tail, err := strconv.UnquoteChar(rest, token[0])
			if err != nil { // Python keeps a backslash that starts no escape.
				c, tail = '\\', rest[1:]
				if strings.ContainsAny(tail[:1], `'"`) {
					c, tail = rune(tail[0]), tail[1:]
				}
			}
			plain.WriteRune(c)
			rest = tail
		}
		quoted, _ := json.Marshal(plain.String()) // Every string encodes.
		return string(quoted)
	})
}
