package chatlog

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/memeval/memeval/internal/input"
)

func openTelemetry() importer {
	return importer{name: "OpenTelemetry's GenAI spans", read: readSpans, is: func(v *input.Value) bool {
		isSpan := v.Get("attributes") != nil && (v.Get("span_id") != nil || v.Get("context").Get("span_id") != nil)
		return isSpan || v.Get("resourceSpans") != nil
	}}
}

const silentSpans Note = "spans left out, as their attributes hold no messages"

// spansIn returns those of a batch in OTLP's JSON, or the one span that an SDK has printed.
func spansIn(v *input.Value) (spans []*input.Value) {
	if v.Get("resourceSpans") == nil {
		return []*input.Value{v}
	}
	for _, resource := range v.Get("resourceSpans").List() {
		for _, scope := range resource.Get("scopeSpans", "instrumentationLibrarySpans").List() {
			spans = append(spans, scope.Get("spans").List()...)
		}
	}
	return spans
}

func traceOf(span *input.Value) ID {
	return idOf(cmp.Or(span.Get("trace_id"), span.Get("context").Get("trace_id")))
}

// placeOf fills in what a place lacks from a span's attributes.
func placeOf(p Place, attributes *input.Value) Place {
	for _, key := range attributes.Keys() {
		if endsIn(key, otherUserKeys) {
			p.User = cmp.Or(p.User, idOf(attributes.Get(key)))
		} else if endsIn(key, otherSessionKeys) {
			p.Session = cmp.Or(p.Session, idOf(attributes.Get(key)))
		}
	}
	return p
}

// tracePlaces reads the file once more. The user and the conversation are often set on the span of
// the request alone, which ends last and so is written after the model's.
func (r *Reader) tracePlaces() map[ID]Place {
	if r.traces != nil {
		return r.traces
	}
	r.traces = map[ID]Place{}
	for v := range Unwrapped(r.File.Reopen(input.Options{})) { // The reading under way meets any error itself.
		for _, span := range spansIn(v) {
			trace := traceOf(span)
			if p := placeOf(r.traces[trace], fromOTLP(span.Get("attributes").Parsed())); p != (Place{}) && trace != "" {
				r.traces[trace] = p
			}
		}
	}
	return r.traces
}

func readSpans(r *Reader, v *input.Value) (records []record, err error) {
	for _, span := range spansIn(v) {
		attributes := fromOTLP(span.Get("attributes").Parsed())
		in := cmp.Or(filled(attributes, "gen_ai.input.messages", "gen_ai.prompt"), numbered(attributes, "prompt"))
		out := cmp.Or(filled(attributes, "gen_ai.output.messages", "gen_ai.completion"), numbered(attributes, "completion"))
		if in == nil && out == nil {
			r.Slip(silentSpans, span, "")
			continue
		}
		rec, err := r.readTrace(span.Spot(), in, out)
		if err != nil {
			return nil, err
		}
		rec.ID, rec.Place = traceOf(span), placeOf(Place{Stamp: filled(span, "startTimeUnixNano", "start_time")}, attributes)
		if rec.User == "" || rec.Session == "" {
			whole := r.tracePlaces()[rec.ID]
			rec.User, rec.Session = cmp.Or(rec.User, whole.User), cmp.Or(rec.Session, whole.Session)
		}
		records = append(records, rec)
	}
	return records, nil
}

// fromOTLP turns OTLP's [{"key", "value": {"stringValue"}}] into the mapping that it stands for.
func fromOTLP(v *input.Value) *input.Value {
	if v == nil {
		return nil
	}
	plain := v.Spot()
	switch {
	case v.Kind == input.List:
		plain.Kind = input.Map
		for _, pair := range v.Items {
			plain = with(plain, pair.Get("key").String(), fromOTLP(pair.Get("value")))
		}
	case v.Get("arrayValue") != nil:
		plain.Kind = input.List
		for _, item := range v.Get("arrayValue").Get("values").List() {
			plain.Items = append(plain.Items, cmp.Or(fromOTLP(item), item))
		}
	case v.Get("kvlistValue") != nil:
		return fromOTLP(v.Get("kvlistValue").Get("values"))
	default:
		return cmp.Or(v.Get("stringValue", "intValue", "doubleValue", "boolValue"), v)
	}
	return plain
}

var numberedKey = regexp.MustCompile(`^gen_ai\.(prompt|completion)\.(\d+)\.(role|content)$`)

// numbered gathers the messages that older instruments write as gen_ai.prompt.0.content, or returns nil.
func numbered(attributes *input.Value, side string) *input.Value {
	messages := map[int]*input.Value{}
	for _, key := range attributes.Keys() {
		if m := numberedKey.FindStringSubmatch(key); m != nil && m[1] == side {
			n, _ := strconv.Atoi(m[2])
			messages[n] = with(cmp.Or(messages[n], withText(attributes.Spot(), "content", "")), m[3], attributes.Get(key))
		}
	}
	if len(messages) == 0 {
		return nil
	}
	list := attributes.Spot()
	list.Kind = input.List
	for _, n := range slices.Sorted(maps.Keys(messages)) {
		list.Items = append(list.Items, messages[n])
	}
	return list
}
