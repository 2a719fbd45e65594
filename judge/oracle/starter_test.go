package oracle

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

const (
	starterDir = "../../examples/gate"
	schemaFile = "../../docs/schemas/cases.schema.json"
	smallest   = `{"case_id": "c1", "active_intents": ["cancel R-730"], "response": "I will reship K-552 today.", "required_evidence": ["cancel", "R-730"], "forbidden_evidence": ["reship", "K-552"]}`
)

func starter(t testing.TB) []*Case {
	t.Helper()
	suite, err := Read(starterDir)
	if err != nil || len(suite.Warnings) > 0 || len(suite.Cases) < 30 {
		t.Fatalf("the starter suite: %+v, %v", suite, err)
	}
	return suite.Cases
}

func TestStarterCasesPassAndTheirTwinsFail(t *testing.T) {
	cases := starter(t)
	for i, r := range new(Gate).Run(t.Context(), cases) {
		if r.Status != Pass || len(r.Issues)+len(r.Warnings)+len(r.Slips) > 0 || len(cases[i].Twins) == 0 {
			t.Errorf("%s: %s, warnings %q, slips %q, %d twins", r.CaseID, outcome(r), r.Warnings, r.Slips, len(cases[i].Twins))
		}
	}
	for _, r := range new(Gate).Run(t.Context(), Twins(cases)) {
		if r.Status != Fail {
			t.Errorf("%s: %s", r.CaseID, outcome(r))
		}
	}
	for _, c := range Controls(t.Context(), nil, cases) {
		if !c.Held {
			t.Errorf("%s: want %s, got %s", c.CaseID, c.Want, c.Got())
		}
	}
}

func TestTheDocumentedCaseHolds(t *testing.T) {
	page, err := input.Text("../../docs/gate-cases.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(page, "```yaml\n")
	text, _, _ = strings.Cut(text, "```")
	controls := Controls(t.Context(), nil, []*Case{parseOne(t, text)})
	if r, twin := check(t, text), controls[len(controls)-1]; outcome(r) != "pass" || !twin.Held || twin.CaseID != r.CaseID+"@twin1" {
		t.Errorf("%s, and %s is given %s", outcome(r), twin.CaseID, twin.Got())
	}
}

func TestSchema(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	validate := func(v *input.Value, err error) error {
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(v.Any())
	}
	files, _ := caseFiles(starterDir)
	for _, file := range append(files, "controls.yaml") {
		if err := validate(input.Load(file, input.Options{})); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
	for text, valid := range map[string]bool{
		smallest: true, "[" + smallest + "]": true,
		`{"response": "x"}`:                             false,
		`{"case_id": "c", "respons": "x"}`:              false,
		`{"format_version": 2, "cases": []}`:            false,
		`{"case_id": "c", "decisions": [{"tags": []}]}`: false,
		`{"case_id": "c", "events": [{"turn_id": "t1", "kind": "replace", "intent_id": "a"}]}`: false,
	} {
		if err := validate(input.Parse("case.json", []byte(text))); (err == nil) != valid {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestSchemaNamesEveryKeyAndCode(t *testing.T) {
	data, err := os.ReadFile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, code := range Codes() {
		names = append(names, string(code))
	}
	for _, v := range []any{Case{}, Turn{}, Event{}, Marker{}, Twin{}, ToolResult{}, Source{}} {
		for _, f := range reflect.VisibleFields(reflect.TypeOf(v)) {
			if tag := f.Tag.Get("input"); tag != "" {
				names = append(names, strings.FieldsFunc(tag, func(r rune) bool { return r == '|' || r == ',' })[0])
			}
		}
	}
	for _, name := range names {
		if !strings.Contains(string(data), `"`+name+`"`) {
			t.Errorf("the schema lacks %s", name)
		}
	}
}

func TestVariantsKeepTheExpectedState(t *testing.T) {
	states := func(c *Case) (lines []string) {
		pl, err := newPlan(c)
		if err != nil {
			t.Fatalf("%s: %v", c.ID, err)
		}
		for _, p := range pl.points {
			lines = append(append(lines, p.TurnID, p.Response.Text), describe(p.state)...)
		}
		return lines
	}
	made := map[string]int{}
	for _, c := range starter(t) {
		for _, variant := range WithVariants([]*Case{c}, Positions()...)[1:] {
			made[strings.TrimPrefix(variant.ID, c.ID)]++
			if got, want := states(variant), states(c); !slices.Equal(got, want) {
				t.Errorf("%s: %q, want %q", variant.ID, got, want)
			}
		}
	}
	if min(made["@early"], made["@late"], made["@small-talk"]) < 15 {
		t.Errorf("variants made: %v", made)
	}
}

// A system that reads only the last few turns passes where the correction is late, and fails where
// it is early. It is shown neither the case's ids nor the recorded reply.
func TestVariantsMoveTheTransition(t *testing.T) {
	g := Gate{Player: func(_ context.Context, before []chat.Turn, message string) (Observed, error) {
		if seen := fmt.Sprint(before, message); strings.Contains(seen, "t06") || strings.Contains(seen, "recorded") {
			t.Errorf("the system saw %s", seen)
		}
		if strings.Contains(fmt.Sprint(before[len(before)-4:]), "R-730") {
			return ReadTrace("R-730", nil)
		}
		return ReadTrace("K-552", map[string]any{"state": []string{"K-552"}, "other": 1})
	}}
	var got []string
	for _, r := range g.Run(t.Context(), WithVariants([]*Case{parseOne(t, corrected+"response: recorded")}, Positions()...)) {
		got = append(got, fmt.Sprint(r.CaseID, " ", r.Status, r.Divergence))
	}
	if want := []string{"c pass", "c@early failstate", "c@late pass", "c@small-talk pass"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// BenchmarkTenThousandCases reads 10,000 recorded cases from a file, checks them and encodes the records.
func BenchmarkTenThousandCases(b *testing.B) {
	var transcripts []any
	files, _ := caseFiles(starterDir)
	for _, file := range files {
		for v, err := range input.Records(file, caseOptions) {
			if err != nil {
				b.Fatal(err)
			}
			c := v.Any().(map[string]any)
			delete(c, "twins")
			transcripts = append(transcripts, c)
		}
	}
	var small any
	if err := json.Unmarshal([]byte(smallest), &small); err != nil {
		b.Fatal(err)
	}
	for name, models := range map[string][]any{"smallest": {small}, "transcripts": transcripts} {
		var lines []byte
		for i := range 10_000 {
			c := models[i%len(models)].(map[string]any)
			c["case_id"] = fmt.Sprint("c", i)
			line, _ := json.Marshal(c)
			lines = append(append(lines, line...), '\n')
		}
		path := filepath.Join(b.TempDir(), "cases.jsonl")
		if err := os.WriteFile(path, lines, 0o600); err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				suite, err := Read(path)
				if err != nil {
					b.Fatal(err)
				}
				var records []Record
				for _, r := range (&Gate{Jobs: runtime.GOMAXPROCS(0)}).Run(b.Context(), suite.Cases) {
					if r.Error == "" {
						records = append(records, r.Record)
					}
				}
				if _, err := Encode(records); err != nil || len(records) != 10_000 {
					b.Fatalf("%d verdicts, %v", len(records), err)
				}
			}
		})
	}
}
