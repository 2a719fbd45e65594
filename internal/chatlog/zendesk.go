package chatlog

import (
	"github.com/memeval/memeval/internal/input"
)

func zendesk() importer {
	return importer{name: "Zendesk's tickets", read: readZendesk, is: func(v *input.Value) bool {
		return v.Get("requester_id", "requester") != nil && v.Get("comments", "description") != nil
	}}
}

const noComments Note = "tickets without their comments, of which only the description is read"

// readZendesk reads a ticket. Its requester is the user, and whoever else comments is the other side.
func readZendesk(r *Reader, v *input.Value) ([]record, error) {
	rec := record{form: Whole, ID: idOf(v.Get("id")), Place: Place{User: idOf(filled(v, "requester_id", "requester")), Stamp: v.Get("created_at")}}
	comments := v.Get("comments").Parsed().List()
	if len(comments) == 0 { // The description is the first comment.
		r.Slip(noComments, v, "")
		first := with(withText(v, "author_id", string(rec.User)), "body", v.Get("description"))
		comments = append(comments, with(first, "public", v.Get("is_public")))
	}
	for _, c := range comments {
		role, body := assistantSide, filled(c, "body", "plain_body")
		if idOf(filled(c, "author_id", "author")) == rec.User {
			role = userSide
		}
		if html := c.Get("html_body"); !html.Empty() {
			body = fromHTML(c, html)
		}
		l, err := line(c, role, body, c.Get("created_at"))
		if err != nil {
			return nil, err
		}
		l.Content.LeftOut, rec.lines = len(c.Get("attachments").List()), append(rec.lines, l)
	}
	return []record{rec}, nil
}
