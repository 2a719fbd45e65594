package bench

import (
	"fmt"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/firstperson"
)

// voiced returns the dataset with the first-person forms that a run needs, and warns of the
// questions that have none.
func (p *plan) voiced(d *datasets.Dataset) (*datasets.Dataset, error) {
	if !p.FirstPerson {
		return d, nil
	}
	d = firstperson.Fill(d)
	known := 0
	for u, err := range d.Each {
		if err != nil {
			return nil, err
		}
		for _, q := range u.Questions {
			if q.FirstPerson != "" {
				known++
			}
		}
	}
	if known == 0 {
		return nil, fmt.Errorf("no question of %s has a first-person form: give each a first_person, or leave out --voice user", d.Name)
	}
	if known < d.Questions {
		p.warnings = append(p.warnings, fmt.Sprintf("%d of %d questions have no first-person form, and were asked as written", d.Questions-known, d.Questions))
	}
	return d, nil
}

// inVoice returns a query as the run puts it. Records and judges go by the query as written, so
// that one reply has one score in either voice.
func (m Manifest) inVoice(q agent.Query, firstPerson string) agent.Query {
	if m.FirstPerson && firstPerson != "" {
		q.Text = firstPerson
	}
	return q
}
