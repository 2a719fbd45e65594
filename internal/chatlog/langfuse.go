package chatlog

import (
	"cmp"

	"github.com/memeval/memeval/internal/input"
)

func langfuse() importer {
	return importer{name: "Langfuse's traces", read: readLangfuse, is: func(v *input.Value) bool {
		if v.Get("input") == nil || v.Get("output") == nil {
			return false
		}
		// Its keys are in camel case. A table of plain words under the same names is read as any other.
		camel := v.Get("sessionId") != nil && v.Get("sessionId").Key == "sessionId"
		return v.Get("htmlPath", "bookmarked", "parentObservationId") != nil || camel && (holdsMessages(v.Get("input")) || holdsMessages(v.Get("output")))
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
