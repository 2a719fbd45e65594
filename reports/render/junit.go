package render

import (
	"encoding/xml"
	"io"
	"strings"
)

// Outcome is how a test case ended.
type Outcome int

// The outcomes. Failed is a finding about the product, and Errored a case that could not be judged.
const (
	Passed Outcome = iota
	Failed
	Errored
	Skipped
)

// Suite is a named group of test cases.
type Suite struct {
	Name  string
	Cases []Case
}

// Case is one check.
type Case struct {
	Name    string
	Outcome Outcome
	// Message says in one line why the case did not pass. Details may run to many lines.
	Message, Details string
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

func (c *junitCounts) add(o Outcome) {
	c.Tests++
	switch o {
	case Failed:
		c.Failures++
	case Errored:
		c.Errors++
	case Skipped:
		c.Skipped++
	}
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string `xml:"name,attr"`
	Class   string `xml:"classname,attr"`
	Finding *junitFinding
	Output  string `xml:"system-out,omitempty"`
}

type junitFinding struct {
	XMLName xml.Name
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

var junitElements = map[Outcome]string{Failed: "failure", Errored: "error", Skipped: "skipped"}

// WriteJUnit writes suites as JUnit XML, which CI services show as test results.
func WriteJUnit(w io.Writer, suites ...Suite) error {
	var root struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []junitSuite `xml:"testsuite"`
	}
	for _, s := range suites {
		suite := junitSuite{Name: Plain(s.Name)}
		for _, c := range s.Cases {
			lines := strings.Split(c.Details, "\n")
			for i := range lines {
				lines[i] = Plain(lines[i])
			}
			details := strings.Join(lines, "\n")
			out := junitCase{Name: Plain(c.Name), Class: suite.Name}
			if c.Outcome == Passed {
				out.Output = details
			} else {
				out.Finding = &junitFinding{xml.Name{Local: junitElements[c.Outcome]}, Plain(c.Message), details}
			}
			suite.Cases = append(suite.Cases, out)
			suite.add(c.Outcome)
			root.add(c.Outcome)
		}
		root.Suites = append(root.Suites, suite)
	}
	text, err := xml.MarshalIndent(root, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	return err
}
