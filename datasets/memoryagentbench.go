package datasets

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/tokens"
)

// MemoryAgentBench is the format of that benchmark's conflict split: numbered facts, of which later ones win.
const MemoryAgentBench Format = "memoryagentbench"

func memoryAgentBenchLayout() layout {
	return layout{
		format: MemoryAgentBench, protocol: "memoryagentbench", user: readMemoryAgentBench, files: onlyFile("Conflict_Resolution*"),
		is: func(v *input.Value) bool {
			return v.Get("context") != nil && v.Get("metadata").Get("qa_pair_ids") != nil
		},
		sources: []Source{{
			Name: "memoryagentbench", Description: "the conflict split: 8 lists of facts, 800 questions", Licence: "MIT",
			URL:    "https://huggingface.co/datasets/ai-hyz/MemoryAgentBench/resolve/7ea066982b140a19337e17e60d45d4076e042faf/data/Conflict_Resolution-00000-of-00001.parquet",
			SHA256: "24d5c3f09ce0ce15625cb9f8a98f44f0d864ca6c94d7b4ad04eb697ca3a5ff45",
		}},
	}
}

// factChunk is how many tokens the authors feed at a time, and so the size of a session.
const factChunk = 4096

const inferredEvidence slip = "single-hop lists whose evidence and outdated values are inferred from the wording of their facts"

func readMemoryAgentBench(b *builder, v *input.Value) error {
	var row struct {
		Context   string     `input:"context,required"`
		Questions []string   `input:"questions,required"`
		Answers   [][]string `input:"answers,required"`
		Metadata  struct {
			Source string   `input:"source,required"`
			IDs    []string `input:"qa_pair_ids"`
		} `input:"metadata,required"`
	}
	if err := v.Decode(&row); err != nil {
		return err
	}
	kind, conflicts := strings.CutPrefix(row.Metadata.Source, "factconsolidation_")
	if !conflicts {
		return v.Errorf("%s is of another split of MemoryAgentBench; only Conflict_Resolution is read", input.Quote(row.Metadata.Source))
	}
	if n := len(row.Questions); len(row.Answers) != n || len(row.Metadata.IDs) != n {
		return v.Errorf("there are %d questions, %d answers and %d qa_pair_ids; give one of each", n, len(row.Answers), len(row.Metadata.IDs))
	}
	var sessions []chat.Session
	size := factChunk
	for _, line := range filled(strings.Split(row.Context, "\n")) {
		n := tokens.Count(line)
		if size += n; size > factChunk {
			sessions, size = append(sessions, chat.Session{ID: fmt.Sprint("s", len(sessions)+1)}), n
		}
		s := &sessions[len(sessions)-1]
		s.Turns = append(s.Turns, chat.Turn{Role: chat.User, Text: strings.TrimSpace(line)})
	}
	b.user.ID = row.Metadata.Source
	b.setHistory(sessions)
	singleHop := strings.HasPrefix(kind, "sh")
	if singleHop {
		b.slips.add(inferredEvidence, v, kind)
	}
	for i, query := range row.Questions {
		q := Question{ID: row.Metadata.IDs[i], Capability: ConflictDetection, Kind: kind, Query: query}
		if answers := filled(row.Answers[i]); answers != nil {
			q.Gold, q.Accepted = answers[0], filled(answers[1:])
		}
		if singleHop {
			traceFact(b.user.Sessions, &q)
		}
		b.user.Questions = append(b.user.Questions, q)
	}
	return nil
}

var (
	factNumber = regexp.MustCompile(`^\d+\. `)
	// properWord has a capital, a digit or a letter outside ASCII.
	properWord = regexp.MustCompile(`\S*[^a-z\s]\S*`)
)

// traceFact gives a question its evidence, if just one wording of a fact ends in the answer and has
// no name that the question lacks. Earlier facts in the same words hold the outdated values.
func traceFact(sessions []chat.Session, q *Question) {
	openings := map[string]Ref{}
	for i, s := range sessions {
		for j, t := range s.Turns {
			opening, ends := strings.CutSuffix(t.Text, " "+q.Gold+".")
			if !ends {
				continue
			}
			opening = factNumber.ReplaceAllString(opening, "")
			names := properWord.FindAllString(strings.TrimPrefix(opening, "The "), -1)
			if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(q.Query, name) }) {
				openings[opening+" "] = Ref{i, j}
			}
		}
	}
	if len(openings) != 1 {
		return
	}
	for opening, ref := range openings {
		q.Evidence = []Ref{ref}
		for i, s := range sessions[:ref.Session+1] {
			for j, t := range s.Turns {
				_, fact, _ := strings.Cut(t.Text, ". ")
				old, same := strings.CutPrefix(strings.TrimSuffix(fact, "."), opening)
				earlier := i < ref.Session || j < ref.Turn
				if same && earlier && old != q.Gold {
					q.Outdated = append(q.Outdated, old)
				}
			}
		}
	}
}
