// Package history follows each headline over the runs in a folder.
package history

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

const (
	digestFile = "headlines.json"
	scoresFile = "scores.jsonl"
	// digestVersion changes with the digest's form, and with what a headline is.
	digestVersion = 1
)

// digest is all that a history needs of a run's scores, at a small part of their size. A run folder
// may hold one; without it, or once the scores have changed, it is worked out again.
type digest struct {
	Version int   `json:"version"`
	Scores  stamp `json:"scores"`

	Dataset string `json:"dataset"`
	Hash    string `json:"hash"`
	Judge   string `json:"judge"`
	// Asked is a hash of the questions. Users has the number of each one's user.
	Asked uint64 `json:"asked"`
	Users []int  `json:"users"`
	Cells []cell `json:"cells"`
}

// stamp tells one state of the scores file from another.
type stamp struct {
	Size     int64  `json:"size"`
	Modified int64  `json:"modified"`
	Checksum uint32 `json:"checksum"`
}

type cell struct {
	Label     string     `json:"label"`
	Reader    string     `json:"reader"`
	Lost      int        `json:"lost"`
	Headlines []headline `json:"headlines"`
}

type headline struct {
	Row sheet.Row `json:"row"`
	// Values are the scores of the questions at the places in Questions.
	Questions []int     `json:"questions"`
	Values    []float32 `json:"values"`
}

// digestOf reduces a run, or the shards of one.
func digestOf(runs ...*bench.Results) (*digest, error) {
	r, err := tally.Gather(tally.Options{}, runs...)
	if err != nil {
		return nil, err
	}
	if len(r.Runs) > 1 || tally.IsShard(r.Runs[0]) {
		return nil, errors.New("it is no whole run: keep the shards of each run, and no others, in one folder")
	}
	r.Tabulate()
	run := r.Runs[0]
	d := &digest{Version: digestVersion, Dataset: run.Manifest.Dataset.Name, Hash: run.Manifest.Dataset.Hash, Judge: tally.Scoring(run)}
	places, users, asked := map[tally.Question]int{}, r.Users(), fnv.New64a()
	for _, c := range r.Rivals() {
		// Shards deliver users in another order than a whole run.
		for _, s := range slices.SortedStableFunc(slices.Values(c.Asked()), func(a, b *bench.Score) int { return cmp.Compare(a.User, b.User) }) {
			if _, seen := places[tally.QuestionOf(s)]; !seen {
				user, _ := slices.BinarySearch(users, tally.SampledAs(s))
				places[tally.QuestionOf(s)], d.Users = len(d.Users), append(d.Users, user)
				fmt.Fprintln(asked, tally.QuestionOf(s))
			}
		}
		d.Cells = append(d.Cells, cellOf(r, c, places))
	}
	d.Asked = asked.Sum64()
	return d, nil
}

func cellOf(r *tally.Report, c *tally.Cell, places map[tally.Question]int) cell {
	out := cell{Label: c.Label, Reader: c.Part(tally.RoleReader), Lost: c.Failed + c.Unscored}
	for _, m := range r.Followed() {
		if !c.Get(m).Known() {
			continue
		}
		h, series := headline{Row: r.RowOf(c, m)}, c.Series(m)
		for _, q := range series.Order {
			h.Questions, h.Values = append(h.Questions, places[q]), append(h.Values, float32(series.Points[q].Value))
		}
		out.Headlines = append(out.Headlines, h)
	}
	return out
}

// stampOf returns the stamp of a run folder's scores. They are not read if their size and time are
// those of an earlier stamp.
func stampOf(dir string, earlier *stamp) (s stamp, err error) {
	file, err := os.Open(filepath.Join(dir, scoresFile))
	if err != nil {
		return s, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return s, err
	}
	s = stamp{Size: info.Size(), Modified: info.ModTime().UnixNano()}
	if earlier != nil && s.Size == earlier.Size && s.Modified == earlier.Modified {
		return *earlier, nil
	}
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, file)
	s.Checksum = sum.Sum32()
	return s, err
}

// Store leaves in a run's folder the digest of the scores that are stored there.
func Store(dir string, run *bench.Results) error {
	if run.Manifest.Shard.Count > 1 || run.Manifest.Relapse != nil {
		return nil
	}
	d, err := digestOf(run)
	if err == nil {
		d.Scores, err = stampOf(dir, nil)
	}
	if err != nil {
		return err
	}
	text, err := json.Marshal(d)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, digestFile), text, 0o640)
}

// stored returns a run folder's digest, or nil if it has none that is sound and of its present scores.
func stored(dir string) *digest {
	var d digest
	text, err := os.ReadFile(filepath.Join(dir, digestFile))
	if err != nil || json.Unmarshal(text, &d) != nil || d.Version != digestVersion {
		return nil
	}
	now, err := stampOf(dir, &d.Scores)
	if err != nil || now.Size != d.Scores.Size || now.Checksum != d.Scores.Checksum {
		return nil
	}
	unknown := func(place int) bool { return place < 0 || place >= len(d.Users) }
	for _, c := range d.Cells {
		for _, h := range c.Headlines {
			if len(h.Questions) != len(h.Values) || slices.ContainsFunc(h.Questions, unknown) || h.Row.Value == nil {
				return nil
			}
		}
	}
	return &d
}
