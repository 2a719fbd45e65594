package chatlog

import "github.com/memeval/memeval/internal/input"

func langSmith() importer {
	return importer{name: "LangSmith's runs", read: readLangSmith, is: func(v *input.Value) bool {
		return v.Get("run_type") != nil && v.Get("inputs") != nil
	}}
}

// readLangSmith reads the run at the root of a trace. Its own session_id names the project, and
// the thread is in its metadata.
func readLangSmith(r *Reader, v *input.Value) ([]record, error) {
	if !v.Get("parent_run_id").Empty() {
		r.Slip(innerSteps, v, "")
		return nil, nil
	}
	rec, err := r.readTrace(without(v, "session_id"), v.Get("inputs"), v.Get("outputs"))
	return []record{rec}, err
}
