package chatlog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/k3a/html2text"

	"github.com/memeval/memeval/internal/input"
)

func intercom() importer {
	return importer{name: "Intercom's conversations", read: readIntercom, is: func(v *input.Value) bool {
		return v.Get("conversation_parts") != nil || v.Get("source").Get("author") != nil && v.Get("type").String() == "conversation"
	}}
}

const missingParts Note = "conversations that lack some or all of their replies, as the export holds fewer than it counts or none"

// readIntercom reads a conversation's first message and its parts. Intercom's list of conversations
// has no parts: each must be fetched alone.
func readIntercom(r *Reader, v *input.Value) ([]record, error) {
	rec := record{form: Whole, ID: idOf(v.Get("id")), Place: Place{Stamp: v.Get("created_at")}}
	held := v.Get("conversation_parts")
	parts := cmp.Or(held.Get("conversation_parts"), held).List()
	var total int
	if _ = held.Get("total_count").Decode(&total); held == nil || total > len(parts) {
		r.Slip(missingParts, v, "")
	}
	for _, part := range slices.Concat(v.Get("source", "conversation_message").List(), parts) {
		body, role := part.Get("body"), assistantSide
		if slices.Contains([]string{"user", "lead", "contact"}, part.Get("author").Get("type").String()) {
			role, rec.User = userSide, cmp.Or(rec.User, idOf(part.Get("author")))
		}
		attached := len(part.Get("attachments").List()) + strings.Count(body.String(), "<img")
		if strings.HasPrefix(part.Get("part_type").String(), "note") {
			r.Slip(privateNote, part, "")
		} else if !body.Empty() || attached > 0 { // A part without either is an event, such as an assignment.
			l, err := line(part, role, fromHTML(part, body), part.Get("created_at"))
			if err != nil {
				return nil, err
			}
			l.Content.LeftOut, rec.lines = attached, append(rec.lines, l)
		}
	}
	if contacts := v.Get("contacts").Get("contacts").List(); len(contacts) > 0 {
		rec.User = cmp.Or(rec.User, idOf(contacts[0]))
	}
	rec.User = cmp.Or(rec.User, "conversation "+rec.ID) // Nobody answered the team's message.
	return []record{rec}, nil
}

// blockEnds gives a line of its own to the blocks that the library would run together.
var blockEnds = strings.NewReplacer("</div>", "<br>", "</tr>", "<br>", "</td>", " ", "</blockquote>", "<br>", "</pre>", "<br>")

func fromHTML(at, body *input.Value) *input.Value {
	text := blockEnds.Replace(body.String())
	return at.Leaf("body", html2text.HTML2TextWithOptions(text, html2text.WithUnixLineBreaks(), html2text.WithLinksInnerText(), html2text.WithListSupport()))
}
