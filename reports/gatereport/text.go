package gatereport

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/memeval/memeval/judge/oracle"
	"github.com/memeval/memeval/reports/render"
)

// longestQuote is how many characters of a message or a reply the diff shows. A bundle has it all.
const longestQuote = 400

// WriteText writes a diff for each case that needs attention, the changes against the baseline and
// the counts. Lines are not wrapped, so that a log can be searched for a finding.
func (r *Report) WriteText(w io.Writer) error {
	broken := r.Broken()
	if len(r.Results) == 0 && len(broken) == 0 {
		return r.writeControls(w)
	}
	var lines []string
	for _, c := range broken {
		lines = append(lines, fmt.Sprintf("CONTROL %s  %s", c.CaseID, c.Place), "  "+brokenLine(c))
		for _, v := range c.Decisions {
			lines = append(lines, "  reply: "+quote(v.Reply))
		}
		lines = append(lines, "  Tighten the case until it catches this reply, or correct the twin.", "")
	}
	if len(broken) > 0 {
		return writeLines(w, append(lines, fmt.Sprintf("%d of %d controls failed, so no verdict is given on the product.", len(broken), len(r.Controls))))
	}
	for _, result := range r.Results {
		excuse := r.excuse(result)
		body := diff(result)
		if !r.Verbose && (len(body) == 0 || excuse == "in the baseline") {
			continue
		}
		head := fmt.Sprintf("%s %s  %s", strings.ToUpper(string(result.Status)), result.CaseID, result.Place)
		if result.Place == result.CaseID {
			head = strings.TrimSuffix(head, "  "+result.Place)
		}
		if excuse != "" {
			head += "  (" + excuse + ")"
		}
		if lines = append(append(lines, head), body...); len(body) > 0 {
			lines = append(lines, "")
		}
	}
	for _, block := range [][]string{r.changeLines(), r.summary()} {
		if len(block) > 0 && len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return writeLines(w, lines)
}

// WriteChanges writes the changes against the baseline alone.
func (r *Report) WriteChanges(w io.Writer) error { return writeLines(w, r.changeLines()) }

func writeLines(w io.Writer, lines []string) error {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(render.Plain(line) + "\n")
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// diff sets what was expected against what came: "-" is lacking, "+" should not be there, "?" needs
// a person, and "!" is a neighbouring defect.
func diff(result oracle.Result) (lines []string) {
	row := func(label, text string) {
		if text != "" {
			lines = append(lines, fmt.Sprintf("  %-8s %s", label, text))
		}
	}
	for _, v := range result.Decisions {
		if len(v.Issues) == 0 {
			continue
		}
		row(cmp.Or(v.TurnID, "user"), quote(v.Message))
		row("expected", strings.Join(v.Expected, "; "))
		row("reply", cmp.Or(quote(v.Reply), "(empty)"))
		for _, issue := range v.Issues {
			line := fmt.Sprintf("  %s %s (%s)", sign(issue.Code), issue.Code, issue.Evidence)
			if issue.Reason != "" {
				line += ": " + issue.Reason
			}
			if issue.Known {
				line += " [known]"
			}
			lines = append(lines, line)
		}
		if v.Divergence == oracle.Unknown {
			row("cause", "unknown (no state, sources or tool results to trace)")
		} else if v.Divergence != "" {
			row("cause", "first divergence at "+string(v.Divergence))
		}
	}
	for _, a := range result.Advice {
		opinion := map[oracle.Status]string{oracle.Pass: "would pass it", oracle.Fail: "would fail it", oracle.Review: "is unsure", oracle.Error: "gave no verdict"}[a.Suggests]
		row("advice", fmt.Sprintf("%s %s: %s", strings.TrimSpace(a.TurnID+" "+a.Judge), opinion, a.Reason))
	}
	for _, slip := range result.Slips {
		row("aside", slip+", outside the decision turns")
	}
	for line := range strings.Lines(result.Error) {
		lines = append(lines, "  "+strings.TrimRight(line, "\n"))
	}
	return lines
}

func sign(code oracle.Code) string {
	switch {
	case code.Status() == oracle.Review:
		return "?"
	case code.Status() == oracle.Pass:
		return "!"
	case code == oracle.MissingEvidence, code == oracle.DroppedConstraint, code == oracle.WrongOption, code == oracle.EmptyReply:
		return "-"
	}
	return "+"
}

func quote(text string) string {
	if runes := []rune(text); len(runes) > longestQuote {
		return string(runes[:longestQuote]) + "…"
	}
	return text
}

func (r *Report) changeLines() (lines []string) {
	if r.Changes == nil {
		return nil
	}
	for _, f := range r.Changes.New {
		lines = append(lines, "NEW "+f.String())
	}
	list := func(word string, findings []oracle.Finding, note string) {
		for _, f := range findings {
			lines = append(lines, fmt.Sprintf("%s %s [%s, %s]%s", word, f, cmp.Or(f.Owner, "no owner"), cmp.Or(f.Ticket, "no ticket"), note))
		}
	}
	list("KNOWN", r.Changes.Known, "")
	list("FIXED", r.Changes.Fixed, "")
	list("MISSING", r.Changes.Missing, ": the case is gone")
	return lines
}

func (r *Report) summary() []string {
	decisions := map[oracle.Status]int{}
	others, slips, neighbours := 0, 0, 0
	for _, result := range r.Results {
		others, slips = others+result.OtherTurns, slips+len(result.Slips)
		for _, v := range result.Decisions {
			decisions[v.Status]++
		}
		for _, issue := range result.Issues {
			if issue.Code.Status() == oracle.Pass {
				neighbours++
			}
		}
	}
	var lines []string
	row := func(label, format string, args ...any) {
		lines = append(lines, fmt.Sprintf("%-15s ", label)+fmt.Sprintf(format, args...))
	}
	row("controls", "%d held", len(r.Controls))
	row("cases", "%d pass, %d fail, %d review, %d invalid, %d error",
		r.Count(oracle.Pass), r.Count(oracle.Fail), r.Count(oracle.Review), r.Count(oracle.Invalid), r.Count(oracle.Error))
	row("decision turns", "%d pass, %d fail, %d review", decisions[oracle.Pass], decisions[oracle.Fail], decisions[oracle.Review])
	if others > 0 {
		row("other replies", "%d, of which %d used a replaced value", others, slips)
	}
	if neighbours > 0 {
		row("other defects", "%d, which fail the state gate only under --fail-on", neighbours)
	}
	if c := r.Changes; c != nil {
		row("baseline", "%d new, %d known, %d fixed, %d missing", len(c.New), len(c.Known), len(c.Fixed), len(c.Missing))
	}
	switch blocking := r.Blocking(); {
	case blocking > 0 && !r.Observing:
		row("gate", "fails on %d of %d", blocking, len(r.Results))
	case r.Count(oracle.Invalid)+r.Count(oracle.Error)+r.Unadvised() > 0:
		row("gate", "incomplete")
	case blocking > 0:
		row("gate", "observing: it would fail on %d of %d", blocking, len(r.Results))
	default:
		row("gate", "passes")
	}
	return lines
}

func (r *Report) writeControls(w io.Writer) error {
	d := &render.Document{Title: "Negative controls: replies whose verdict is known"}
	table := render.Table{Header: []string{"control", "reply", "verdict"}}
	for _, c := range r.Controls {
		table.Add(strings.TrimPrefix(c.CaseID, "control-"), cmp.Or(c.Decisions[0].Reply, "(empty)"), c.Got())
	}
	d.Add(table)
	d.Textf("All %d held. They run before every run of the state gate. To check cases of your own: memeval gate FILE_OR_FOLDER", len(r.Controls))
	return d.WriteTerminal(w)
}
