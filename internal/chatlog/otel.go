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

const silentSpans Note = "spans left out, as they hold no messages"

// readSpans reads a batch of spans in OTLP's JSON, or one span as an SDK prints it.
func readSpans(r *Reader, v *input.Value) (records []record, err error) {
	var spans []*input.Value
	for _, resource := range v.Get("resourceSpans").List() {
		for _, scope := range resource.Get("scopeSpans", "instrumentationLibrarySpans").List() {
			spans = append(spans, scope.Get("spans").List()...)
		}
	}
	if v.Get("resourceSpans") == nil {
		spans = append(spans, v)
	}
	// The user and the conversation are often set on the span of the request alone.
	places := map[ID]Place{}
	for _, span := range spans {
		attributes := fromOTLP(span.Get("attributes"))
		trace := idOf(cmp.Or(span.Get("trace_id"), span.Get("context").Get("trace_id")))
		own := Place{
			User:    idOf(filled(attributes, "user.id", "enduser.id", "traceloop.association.properties.user_id")),
			Session: idOf(filled(attributes, "gen_ai.conversation.id", "session.id", "traceloop.association.properties.session_id")),
			Stamp:   filled(span, "startTimeUnixNano", "start_time"),
		}
		places[trace] = Place{User: cmp.Or(places[trace].User, own.User), Session: cmp.Or(places[trace].Session, own.Session)}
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
		rec.Place, rec.ID = own, trace
		records = append(records, rec)
	}
	for i, rec := range records {
		records[i].User, records[i].Session = cmp.Or(rec.User, places[rec.ID].User), cmp.Or(rec.Session, places[rec.ID].Session)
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
