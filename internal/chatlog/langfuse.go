package chatlog

import (
	"cmp"
	"slices"

	"github.com/memeval/memeval/internal/input"
)

func langfuse() importer {
	return importer{name: "Langfuse's traces", read: readLangfuse, is: func(v *input.Value) bool {
		if v.Get("input") == nil || v.Get("output") == nil {
			return false
		}
		// Its keys are in camel case. A table of plain words under the same names is read as any other.
		camel := v.Get("sessionId") != nil && v.Get("sessionId").Key == "sessionId"
		ownKeys := v.Get("htmlPath", "bookmarked", "parentObservationId") != nil
		return ownKeys || camel && slices.ContainsFunc([]*input.Value{v.Get("input"), v.Get("output")}, holdsMessages)
	}}
}

// readLangfuse reads a trace, or an observation. Of those below the root, only a model's call holds talk.
func readLangfuse(r *Reader, v *input.Value) ([]record, error) {
	if !v.Get("parentObservationId").Empty() && v.Get("type").String() != "GENERATION" {
		r.Slip(innerSteps, v, "")
		return nil, nil
	}
	rec, err := r.readTrace(v, v.Get("input"), v.Get("output"))
	rec.Stamp = cmp.Or(filled(v, "timestamp", "startTime"), rec.Stamp)
	return []record{rec}, err
}
