package chatlog

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Unknown returns the error for a record that nothing reads, with its keys and a --map to try.
func Unknown(v *input.Value, problem string) error {
	return v.Errorf("%s: %s", problem, advice(v))
}

// withRemedy adds that advice to an error about a message that lacks its words or its side.
func (r *Reader) withRemedy(v *input.Value, err error) error {
	placed, ok := errors.AsType[*input.Error](err)
	switch {
	case !ok:
	case strings.HasPrefix(placed.Problem, "unknown role"):
		placed.Problem += ", or say with --user-speaker which value means the user"
	case len(r.Map) == 0 && (strings.Contains(placed.Problem, `"content"`) || strings.Contains(placed.Problem, `"role"`)):
		placed.Problem += ". To read the file as it is: " + advice(v)
	}
	return err
}

// mostKeysShown keeps the keys of a wide table from filling the screen.
const mostKeysShown = 30

func advice(v *input.Value) string {
	keys := v.Keys()
	if len(keys) == 0 {
		return `it has no keys; give records with "role" and "content"`
	}
	if len(keys) > mostKeysShown {
		keys = append(keys[:mostKeysShown], "…")
	}
	g := guesses{paths: map[string]string{}}
	g.walk(v, "")
	if g.paths["role"]+g.paths["speaker"] == "" && g.paths["output"] != "" { // Two texts and no side make an exchange.
		g.paths["input"], g.paths["content"] = g.paths["content"], ""
	} else {
		g.paths["content"], g.paths["output"] = cmp.Or(g.longest, "PATH"), ""
		if g.paths["role"]+g.paths["speaker"] == "" {
			g.paths["role"] = "PATH"
		}
	}
	var flags []string
	for _, field := range mappedFields {
		if path := g.paths[field]; path != "" {
			flags = append(flags, "--map "+shellWord(field+"="+path))
		}
	}
	return fmt.Sprintf("the record's keys are %.600q; say which is which, as in: %s", strings.Join(keys, ", "), strings.Join(flags, " "))
}

var shellSafe = regexp.MustCompile(`^[\pL\d_.=-]+$`)

func shellWord(text string) string {
	if shellSafe.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// guesses holds the likeliest path of each field. It is only ever advice.
type guesses struct {
	paths   map[string]string
	longest string
	length  int
	inList  bool
}

var (
	likeUser    = regexp.MustCompile(`(?i)user|cust|client|visitor|contact|member|patient|account|uid`)
	likeSession = regexp.MustCompile(`(?i)sess|conv|thread|chat|ticket|dialog|room`)
	likeSpeaker = regexp.MustCompile(`(?i)role|speak|send|author|from|who|actor|side|name|^by$`)
)

func (g *guesses) walk(v *input.Value, path string) {
	for _, item := range v.Items {
		item, at := item.Parsed(), path+item.Key
		switch {
		case item.Kind == input.Map:
			g.walk(item, at+".")
		case item.Kind != input.List:
			g.scalar(item, at)
		case len(item.Items) > 0 && item.Items[0].Kind == input.Map:
			// A list within the messages shows that they were conversations.
			if g.paths["messages"] != "" && g.inList && g.paths["records"] == "" {
				g.paths = map[string]string{"records": g.paths["messages"], "user": g.paths["user"], "session": g.paths["session"], "time": g.paths["time"]}
			}
			if g.paths["messages"] == "" {
				g.paths["messages"], g.paths["content"], g.paths["output"], g.length, g.inList = at, "", "", 0, true
				g.walk(item.Items[0], "")
				g.inList = false
			}
		}
	}
}

func (g *guesses) scalar(v *input.Value, path string) {
	_, notTime := v.Time()
	field, isText := "", strings.Contains(v.String(), " ")
	switch {
	case sideOf(v.String()) != "":
		field = "role"
	case notTime == nil && !strings.HasSuffix(strings.ToLower(path), "id"):
		field = "time"
	case likeUser.MatchString(path) && !isText:
		field = "user"
	case likeSession.MatchString(path) && !isText:
		field = "session"
	case likeSpeaker.MatchString(v.Key):
		field = "speaker"
	case v.Kind == input.String && (g.inList || g.paths["messages"] == ""):
		if len(v.Text) > g.length {
			g.longest, g.length = path, len(v.Text)
		}
		if field = "content"; isText && g.paths[field] != "" {
			field = "output"
		} else if !isText {
			return
		}
	}
	g.paths[field] = cmp.Or(g.paths[field], path)
}
