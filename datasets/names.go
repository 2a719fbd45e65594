package datasets

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

// idKey is the form in which users' ids are matched across rows and files.
func (o Options) idKey(id string) string {
	if id = wholeID(norm.NFKC.String(id)); o.ExactIDs {
		return id
	}
	return strings.ToLower(id)
}

// wholeID turns 17.0 into 17. pandas writes a column of ids so as soon as one cell of it is empty.
func wholeID(id string) string {
	if digits, ok := strings.CutSuffix(id, ".0"); ok && digits != "" && strings.Trim(digits, "0123456789") == "" {
		return digits
	}
	return id
}

// bareID is an id without its punctuation and spaces. Two ids that share it may be one, mistyped.
func bareID(id string) string {
	return strings.Join(strings.FieldsFunc(id, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) }), "")
}

// ParseRole reads the usual names of a conversation's sides, in any letter case. A tool's output
// counts as a system message.
func ParseRole(name string) (chat.Role, error) { return chatlog.ParseRole(name) }

// role is a chat.Role that decodes by ParseRole.
type role = chatlog.Role

const capabilityList = "information_extraction, temporal_reasoning, conflict_detection, abstention or user_modeling"

// ParseCapability reads a capability's name in any letter case, with spaces or underscores.
func ParseCapability(name string) (Capability, error) {
	folded := strings.Replace(input.Fold(name), "modelling", "modeling", 1)
	var names []string
	for _, c := range Capabilities() {
		if folded == input.Fold(string(c)) {
			return c, nil
		}
		names = append(names, string(c))
	}
	return "", fmt.Errorf("unknown capability %s%s", input.Quote(name), cmp.Or(input.Suggest(name, names...), "; use "+capabilityList))
}

// capability is a Capability that decodes by ParseCapability, or from the short name that a sheet may have.
type capability Capability

func (c *capability) UnmarshalText(text []byte) error {
	short := map[string]Capability{"extraction": InformationExtraction, "temporal": TemporalReasoning, "conflict": ConflictDetection, "usermodel": UserModeling}
	parsed, err := ParseCapability(cmp.Or(string(short[input.Fold(string(text))]), string(text)))
	*c = capability(parsed)
	return err
}
