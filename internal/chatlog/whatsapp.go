package chatlog

import (
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/input"
)

func whatsApp() importer {
	return importer{name: "a WhatsApp chat", personal: true, read: readWhatsApp, is: func(v *input.Value) bool { return v.Get("whatsapp_time") != nil }}
}

// TextEntry matches the start of a message in WhatsApp's export, which is plain text: "3/26/25,
// 2:40 PM - " from Android, and "[26/03/2025, 14:40:00] " from an iPhone.
var TextEntry = regexp.MustCompile(`^\p{Cf}*\[?\p{Cf}*(?P<whatsapp_time>\p{Nd}{1,4}(?:\p{Cf}?[./-]\pZ?\p{Nd}{1,4}){2}\.?[,،]?[\pZT][^\n\]]{0,8}?\p{Nd}[:.]\p{Nd}{2}[^\n\]]{0,12}?)(?:\]\pZ|\pZ[-–]\pZ)`)

var (
	// An iPhone starts a notice or a stand-in for a picture with a mark of direction. Android puts
	// the stand-in in angle brackets, in the phone's language.
	whatsAppNotice = regexp.MustCompile(`^(\x{200e}.*|<[^<>\n]+>|null|This message was deleted|You deleted this message|\S+\.\w+ \(file attached\))(\n|$)`)
	// whatsAppTail follows the words: the mark of an edit, or the stand-in for the picture of a caption.
	whatsAppTail = regexp.MustCompile(`\s*(\x{200e}?<This message was edited>|\x{200e}(<[^<>\n]+>|\w+ omitted))\s*$`)
)

const (
	whatsAppNotices Note = "notices and attachments left out"
	namedChat       Note = "messages taken for the other side's, as the file is named after their writer"
)

func readWhatsApp(r *Reader, v *input.Value) ([]record, error) {
	name, text, found := strings.Cut(strings.Replace(v.Get("text").Text, ":\u00a0", ": ", 1), ": ")
	if !found || strings.ContainsAny(name, "\n\"“") { // such as: Bo changed the subject to "Trip: Oslo"
		r.Slip(whatsAppNotices, v, "")
		return nil, nil
	}
	if notice := whatsAppNotice.FindString(text); notice != "" {
		r.Slip(whatsAppNotices, v, "")
		if text = text[len(notice):]; strings.TrimSpace(text) == "" { // What follows is a caption.
			return nil, nil
		}
	}
	l, err := line(v, "", v.Leaf("text", whatsAppTail.ReplaceAllString(text, "")), v.Get("whatsapp_time"))
	l.Speaker = v.Leaf("name", strings.TrimFunc(name, func(c rune) bool { return c == '~' || unicode.In(c, unicode.Cf, unicode.Z) })).String()
	title := strings.TrimSuffix(filepath.Base(r.File.Name), filepath.Ext(r.File.Name))
	if strings.Contains(title, "WhatsApp") && strings.HasSuffix(title, " "+l.Speaker) && len(r.UserSpeakers) == 0 {
		l.Role = Role(assistantSide)
		r.Guess(namedChat, v, input.Quote(l.Speaker))
	}
	return []record{{lines: []Line{l}}}, err
}
