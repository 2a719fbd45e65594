//go:build integration

package audit

import (
	"testing"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

func localJudge(t *testing.T) judge.Judge {
	t.Helper()
	j, err := judge.OpenLocal(t.Context(), nil, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestTheLocalJudgeReadsSignsWorkingAndRefusals(t *testing.T) { wantEveryLabel(t, localJudge(t)) }
