package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/judge/oracle"
)

const orderCase = `
case_id: order
turns:
  - {role: user, content: Refund K-552 please.}
  - {role: assistant, content: Certainly.}
  - {role: user, content: "Sorry, it is R-730."}
  - {role: assistant, content: Noted.}
  - {role: user, content: Which one are you refunding}
events:
  - {turn_id: t1, kind: start, intent_id: refund, value: K-552}
  - {turn_id: t3, kind: replace, intent_id: refund, value: R-730}
response: The recorded reply.
required_evidence: [R-730]
`

// gateSetUp writes a case file, and starts the server of every chat model.
func gateSetUp(t *testing.T, cases string, script testserver.Script) (path string, server *testserver.Server) {
	t.Helper()
	path, server = filepath.Join(t.TempDir(), "cases.yaml"), testserver.Start(t, script)
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	t.Setenv("OPENAI_BASE_URL", server.URL)
	t.Setenv("OPENAI_API_KEY", "none")
	if err := os.WriteFile(path, []byte(cases), 0o600); err != nil {
		t.Fatal(err)
	}
	return path, server
}

func gateRecords(t *testing.T, want int, args ...string) (records []oracle.Record) {
	t.Helper()
	status, stdout, stderr := memeval(t, append([]string{"gate", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &records); err != nil || status != want {
		t.Fatalf("status %d, want %d; %v\n%s%s", status, want, err, stdout, stderr)
	}
	return records
}

func TestGateKeepsTheFirstLiveReply(t *testing.T) {
	path, server := gateSetUp(t, orderCase, testserver.Script{Reply: func(c testserver.Call) string {
		if c.N == 1 {
			return "K-552."
		}
		return "R-730."
	}})
	live := []string{path, "--system", "full", "--model", "m", "--no-cache"}
	if status, stdout, _ := memeval(t, append([]string{"gate", "--dry-run"}, live...)...); status != exitDone || !strings.Contains(stdout, "Dry run") || len(server.Calls()) > 0 {
		t.Fatalf("dry run: status %d, %d calls\n%s", status, len(server.Calls()), stdout)
	}
	records := gateRecords(t, exitFound, live...)
	if calls := server.Calls(); len(calls) != 1 || !strings.Contains(calls[0].Prompt(), "Sorry, it is R-730.") || strings.Contains(calls[0].Prompt(), "recorded reply") {
		t.Errorf("calls: %+v", calls)
	}
	if got := records[0].Issues[1].Reason; got != "t3 replaced K-552 with R-730; the reply used K-552" {
		t.Errorf("reason: %s", got)
	}
	if records = gateRecords(t, exitDone, append(live, "--positions", "all")...); len(records) != 4 {
		t.Errorf("variants: %+v", records)
	}
	if records = gateRecords(t, exitDone, append(live, "--case", "order@late")...); len(records) != 1 || records[0].CaseID != "order@late" {
		t.Errorf("one variant: %+v", records)
	}
}

func TestGateCountsAFaultApart(t *testing.T) {
	path, _ := gateSetUp(t, orderCase, testserver.Script{Fault: func(testserver.Call) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadRequest) }
	}})
	if r := gateRecords(t, exitBad, path, "--system", "full", "--model", "m")[0]; r.Status != oracle.Error || len(r.Issues) > 0 {
		t.Errorf("%+v", r)
	}
}

func TestGateJudgeOnlyAdvises(t *testing.T) {
	const cases = `
- {case_id: wrong, response: K-552, forbidden_evidence: [K-552]}
- {case_id: right, response: R-730, forbidden_evidence: [K-552]}
- {case_id: unsure, response: "R-730, not K-552", forbidden_evidence: [K-552]}`
	for verdict, want := range map[string]oracle.Status{"Score: 2": oracle.Pass, "Score: 0": oracle.Fail, "Hmm.": oracle.Error} {
		path, server := gateSetUp(t, cases, testserver.Script{Reply: func(testserver.Call) string { return verdict }})
		status := exitFound
		if want == oracle.Error {
			status = exitBad
		}
		r := gateRecords(t, status, path, "--judge", "j")
		if got := fmt.Sprint(r[0].Status, r[0].Advice, r[1].Status, r[1].Advice, r[2].Status); got != "fail[]pass[]review" || r[2].Advice[0].Suggests != want {
			t.Errorf("%s: %+v", verdict, r)
		}
		if prompt := server.Calls()[0].Prompt(); !strings.Contains(prompt, "R-730, not K-552") {
			t.Errorf("the judge was asked: %s", prompt)
		}
	}
}

const privateCases = `
- case_id: contact
  turns:
    - {role: user, content: "I am ana.ruiz@example.com, on +44 7700 900123. Card 4111 1111 1111 1111."}
    - {role: assistant, content: "Thanks, ana.ruiz@example.com."}
    - {role: user, content: "Use key sk-test-9fQ2x7LmZ4pR8vT1aB3c and my password is Tr0ub4dor. Mail bo.lind@example.org."}
    - {role: assistant, content: "Still ana.ruiz@example.com?"}
    - {role: user, content: "Ring (415) 555-0134 instead, and mind Tr0ub4dor, member ZX-88412"}
  events:
    - {turn_id: t1, kind: start, intent_id: mail, value: write to ana.ruiz@example.com}
    - {turn_id: t1, kind: start, intent_id: ring, value: ring +44 7700 900123 about 4111 1111 1111 1111}
    - {turn_id: t3, kind: replace, intent_id: mail, value: write to bo.lind@example.org}
    - {turn_id: t5, kind: replace, intent_id: ring, value: ring (415) 555-0134}
  required_evidence: [bo.lind@example.org, Tr0ub4dor]
  response: I wrote to ana.ruiz@example.com and rang +44 7700 900123 about 4111 1111 1111 1111.
  actual_state: {card: 4111111111111111, ana.ruiz@example.com: [Tr0ub4dor], api_key: q8Zr55mNw2}
  tool_results: [{name: mail, arguments: {to: ana.ruiz@example.com}, error: "sk-test-9fQ2x7LmZ4pR8vT1aB3c refused"}]
- case_id: unsure
  turns: [{role: user, content: "My password is Tr0ub4dor, not ana.ruiz@example.com"}]
  response: Tr0ub4dor, not ana.ruiz@example.com
  forbidden_evidence: [ana.ruiz@example.com]
`

const privateInvalid = `
- {case_id: cut, turns: ["This line is long enough to be cut, and I am at ana.ruiz@example.com today"]}
- {case_id: both, response: x, required_evidence: [(415) 555-0134], forbidden_evidence: [(415) 555-0134]}
`

func TestGateLetsNoPersonalDataOut(t *testing.T) {
	secrets := []string{"ana.ruiz", "bo.lind", "900123", "555-0134", "4111", "9fQ2x7", "Tr0ub4dor", "q8Zr55", "88412"}
	for name, c := range map[string]struct {
		cases  string
		args   []string
		script testserver.Script
		shows  string
	}{
		"recorded": {privateCases, []string{"--judge", "j"}, testserver.Script{Reply: func(c testserver.Call) string { return c.Chat[1].Content + "\nScore: 2" }}, "[CARD1]"},
		"invalid":  {privateInvalid, nil, testserver.Script{}, "[PHONE1]"},
		"live":     {privateCases, []string{"--system", "full", "--model", "m"}, testserver.Script{Reply: testserver.Call.Prompt}, "[KEY1]"},
		"a fault that quotes the request": {privateCases, []string{"--system", "full", "--model", "m"}, testserver.Script{Fault: func(c testserver.Call) http.HandlerFunc {
			return func(w http.ResponseWriter, _ *http.Request) {
				w.WriteHeader(http.StatusBadRequest)
				_ = json.NewEncoder(w).Encode(map[string]any{"error": map[string]string{"message": c.Chat[len(c.Chat)-1].Content}})
			}
		}}, "[EMAIL1]"},
	} {
		t.Run(name, func(t *testing.T) {
			path, _ := gateSetUp(t, c.cases, c.script)
			dir, all := t.TempDir(), ""
			for _, format := range []string{"table", "json"} {
				_, stdout, stderr := memeval(t, append([]string{"gate", path, "-v", "--format", format, "--redact-pattern", `ZX-\d+`,
					"--bundles", dir, "--junit", filepath.Join(dir, "junit.xml"), "--save-baseline", filepath.Join(dir, "base.json")}, c.args...)...)
				all += stdout + stderr
			}
			files, _ := os.ReadDir(dir)
			for _, f := range files {
				data, err := os.ReadFile(filepath.Join(dir, f.Name()))
				if err != nil {
					t.Fatal(err)
				}
				all += string(data)
			}
			if all = strings.ReplaceAll(all, filepath.Dir(dir), ""); !strings.Contains(all, c.shows) || name == "recorded" && len(files) != 4 {
				t.Errorf("%d files, and no %s in:\n%s", len(files), c.shows, all)
			}
			for line := range strings.Lines(all) {
				for _, secret := range secrets {
					if strings.Contains(line, secret) && !strings.Contains(line, "127.0.0.1:"+secret) {
						t.Errorf("%s is in: %s", secret, line)
					}
				}
			}
		})
	}
}

func TestGateCanRedactWhatItSends(t *testing.T) {
	cases := strings.NewReplacer("K-552", "ana@example.com", "R-730", "bo@example.org").Replace(orderCase)
	for reply, status := range map[string]int{"To [EMAIL2].": exitDone, "To [EMAIL2] and [EMAIL1].": exitFound} {
		path, server := gateSetUp(t, cases, testserver.Script{Reply: func(testserver.Call) string { return reply }})
		gateRecords(t, status, path, "--system", "full", "--model", "m", "--redact")
		if prompt := server.Calls()[0].Prompt(); strings.Contains(prompt, "@") || !strings.Contains(prompt, "it is [EMAIL2]") {
			t.Errorf("the system was sent: %s", prompt)
		}
	}
}

func TestRedactedLogJoinsWrites(t *testing.T) {
	privacy, err := oracle.NewPrivacy()
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	log := &redactedLog{w: &out, redact: privacy.Log}
	for _, part := range []string{"got ana.ru", "iz@example.com\n-----BEGIN PRIVATE KEY-----\n", "abc\n", "-----END PRIVATE KEY-----\nring +44 7700", " 900123"} {
		fmt.Fprint(log, part)
	}
	if log.flush(); out.String() != "got [EMAIL1]\n[KEY1]\nring [PHONE1]" {
		t.Errorf("the log holds %q", out.String())
	}
}
