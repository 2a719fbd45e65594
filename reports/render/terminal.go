package render

import (
	"cmp"
	"io"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/memeval/memeval/internal/terminal"
)

// The widths between which a document follows the terminal's.
const (
	minWidth = 40
	maxWidth = 100
)

// screen is text on its way to a terminal.
type screen struct {
	strings.Builder
	width  int
	colour bool
}

const faint Tone = "faint"

var toneCodes = map[Tone]string{Good: "32", Fair: "33", Poor: "31", Strong: "1", faint: "2"}

// Width returns the columns in which a document is written to w.
func Width(w io.Writer) int {
	return min(max(cmp.Or(terminal.Width(w), maxWidth), minWidth), maxWidth)
}

// WriteTerminal writes the document in at most 100 columns. If w is a terminal it also keeps to
// that terminal's width, and uses colour unless NO_COLOR is set.
func (d *Document) WriteTerminal(w io.Writer) error {
	s := &screen{width: Width(w), colour: terminal.Colour(w)}
	if err := s.document(d); err != nil {
		return err
	}
	_, err := io.WriteString(terminal.Unguarded(w), s.String())
	return err
}

func (s *screen) document(d *Document) error {
	if d.Title != "" {
		s.paragraph("", d.Title, Strong)
	}
	for _, block := range d.Blocks {
		switch block.(type) {
		case Figures, Widget:
			continue
		}
		if s.Len() > 0 {
			s.WriteByte('\n')
		}
		switch b := block.(type) {
		case Heading:
			s.paragraph("", "== "+string(b)+" ==", Strong)
		case Text:
			s.paragraph("", string(b), "")
		case Note:
			s.paragraph("", string(b), faint)
		case Verbatim:
			s.WriteString(strings.Join(b.Lines(), "\n") + "\n")
		case Alert:
			s.paragraph("! ", string(b), Poor)
		case List:
			for _, item := range b {
				s.paragraph("- ", item, "")
			}
		case Facts:
			s.facts(b, "")
		case Lead:
			s.facts(Facts(b), Strong)
		case Table:
			if err := s.table(b); err != nil {
				return err
			}
		}
	}
	return nil
}

// facts writes values beside their names. A name that is too long for that gets a line of its own.
func (s *screen) facts(facts Facts, nameTone Tone) {
	longest := 0
	for _, f := range facts {
		if width := runewidth.StringWidth(Plain(f.Name)); width <= s.width/2 {
			longest = max(longest, width)
		}
	}
	for _, f := range facts {
		name := Plain(f.Name)
		if runewidth.StringWidth(name) > longest {
			s.paragraph("", name, nameTone)
			name = ""
		}
		for _, line := range wrap(f.Value, s.width-longest-gutter) {
			padding := strings.Repeat(" ", longest+gutter-runewidth.StringWidth(name))
			s.WriteString(strings.TrimRight(s.paint(name, nameTone)+padding+line, " ") + "\n")
			name = ""
		}
	}
}

// paragraph writes wrapped text that hangs from a lead.
func (s *screen) paragraph(lead, text string, tone Tone) {
	indent := runewidth.StringWidth(lead)
	for _, line := range wrap(text, s.width-indent) {
		s.WriteString(s.paint(strings.TrimRight(lead+line, " "), tone) + "\n")
		lead = strings.Repeat(" ", indent)
	}
}

func (s *screen) paint(text string, tone Tone) string {
	if code := toneCodes[tone]; s.colour && code != "" && text != "" {
		return "\x1b[" + code + "m" + text + "\x1b[0m"
	}
	return text
}

// wrap escapes text and breaks it into at least one line, inside a word only if it must.
func wrap(text string, width int) []string {
	text = Plain(text)
	if runewidth.StringWidth(text) <= width {
		return []string{text}
	}
	var lines []string
	line := ""
	for _, word := range strings.Fields(text) {
		if line != "" && runewidth.StringWidth(line)+1+runewidth.StringWidth(word) <= width {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		pieces := strings.Split(runewidth.Wrap(word, width), "\n")
		lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
	}
	return append(lines, line)
}
