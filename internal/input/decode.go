package input

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"time"
)

// SchemaKey names a JSON Schema for an editor. It may stand in any mapping, and is never unknown.
const SchemaKey = "$schema"

// Unmarshaler is a type that reads itself, for a value that may be written in several shapes.
type Unmarshaler interface {
	UnmarshalInput(*Value) error
}

// Decode fills what target points to, ignoring keys that have no field.
//
// A field's tag lists its keys, best first, and its options: `input:"query|question,required"`.
// Without one, the json or yaml tag or the field's name serves. Keys match as [Fold] has it. The options:
//
//	required  the key must be there, though its value may be empty
//	raw       a string keeps the spaces around it
//	self      the field, a *Value, receives the mapping itself, for later errors
//
// Any scalar fills a string, as typed. Text fills a number, a bool, a [time.Time] or a
// [time.Duration]. One value fills a slice, as does a table's cell of values between ";" or "|".
// A *Value is kept as it is. An empty value leaves its field alone.
func (v *Value) Decode(target any) error { return v.decodeAs(ignoreUnknown, target) }

// DecodeWarn is Decode for formats to which people add keys of their own. A key that looks like a
// slip for an absent one is an error, and any other unknown key is one of the file's Warnings.
func (v *Value) DecodeWarn(target any) error { return v.decodeAs(warnOfUnknown, target) }

// DecodeStrict is Decode with every unknown key an error.
func (v *Value) DecodeStrict(target any) error { return v.decodeAs(refuseUnknown, target) }

// decoder is a policy on unknown keys.
type decoder int

const (
	ignoreUnknown decoder = iota
	warnOfUnknown
	refuseUnknown
)

func (v *Value) decodeAs(d decoder, target any) error {
	if v == nil {
		return nil
	}
	return d.decode(v, reflect.ValueOf(target).Elem())
}

func (d decoder) decode(v *Value, to reflect.Value) (err error) {
	switch target := to.Addr().Interface().(type) {
	case **Value:
		*target = v
		return nil
	case *any:
		*target = v.Any()
		return nil
	case *time.Time:
		if !v.Empty() {
			*target, err = v.Time()
		}
		return err
	case Unmarshaler:
		return target.UnmarshalInput(v)
	case encoding.TextUnmarshaler:
		if v.Kind == List || v.Kind == Map {
			return v.Errorf("expected text but found %s; write a single value", v.describe())
		}
		if !v.Empty() {
			err = target.UnmarshalText([]byte(v.String()))
		}
		return v.wrap(err)
	case json.Unmarshaler:
		data, err := v.MarshalJSON()
		if err == nil {
			err = target.UnmarshalJSON(data)
		}
		return v.wrap(err)
	}
	switch kind := to.Kind(); {
	case kind == reflect.Struct:
		return d.structure(v.unpack(), to)
	case v.Empty():
		return nil
	case kind == reflect.Pointer:
		if to.IsNil() {
			to.Set(reflect.New(to.Type().Elem()))
		}
		return d.decode(v, to.Elem())
	case kind == reflect.Slice:
		items := v.List()
		to.Set(reflect.MakeSlice(to.Type(), len(items), len(items)))
		for i, item := range items {
			if err := d.decode(item, to.Index(i)); err != nil {
				return err
			}
		}
		return nil
	case kind == reflect.Map && to.Type().Key().Kind() == reflect.String:
		return d.mapping(v.unpack(), to)
	}
	return v.scalar(to)
}

func (v *Value) wrap(err error) error {
	if err == nil {
		return nil
	}
	return v.Errorf("%v", err)
}

func (d decoder) mapping(v *Value, to reflect.Value) error {
	if v.Kind != Map {
		return v.Errorf("expected a mapping but found %s; write it as {key: value}", v.describe())
	}
	to.Set(reflect.MakeMap(to.Type()))
	for _, item := range v.Items {
		key := reflect.ValueOf(strings.TrimSpace(item.Key)).Convert(to.Type().Key())
		if to.MapIndex(key).IsValid() {
			return item.Errorf("this key occurs twice; keep one")
		}
		element := reflect.New(to.Type().Elem()).Elem()
		if err := d.decode(item, element); err != nil {
			return err
		}
		to.SetMapIndex(key, element)
	}
	return nil
}

func (d decoder) structure(v *Value, to reflect.Value) error {
	s := shapeOf(to.Type())
	if v.Kind != Map && !v.Empty() {
		return v.Errorf("expected a mapping but found %s; its keys may be %s", v.describe(), strings.Join(s.mainNames(), ", "))
	}
	type match struct {
		item *Value
		rank int
	}
	matches := make([]match, len(s.fields))
	var unknown []*Value
	for _, item := range v.Items {
		name, ok := s.byName[Fold(item.Key)]
		if !ok {
			if item.Key != SchemaKey {
				unknown = append(unknown, item)
			}
			continue
		}
		switch m := &matches[name.field]; {
		case m.item != nil && m.rank == name.rank:
			return item.Errorf("this key occurs twice; keep one")
		case m.item != nil && d == refuseUnknown:
			return item.Errorf("this means the same as %q; keep one", m.item.Key)
		case m.item == nil, m.item.Empty(), name.rank < m.rank && !item.Empty():
			*m = match{item, name.rank}
		}
	}
	if d != ignoreUnknown && len(unknown) > 0 {
		var absent []string
		for i, f := range s.fields {
			if matches[i].item == nil {
				absent = append(absent, f.names...)
			}
		}
		if err := d.unknownKeys(unknown, absent, s); err != nil {
			return err
		}
	}
	for i, f := range s.fields {
		item, target := matches[i].item, to.FieldByIndex(f.index)
		switch {
		case f.self:
			target.Set(reflect.ValueOf(v))
		case item == nil && f.required:
			return v.missing(f, unknown)
		case item == nil:
		case f.raw && item.Kind == String:
			target.SetString(item.Text)
		default:
			if err := d.decode(item, target); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d decoder) unknownKeys(unknown []*Value, absent []string, s *shape) error {
	for _, item := range unknown {
		if hint := Suggest(item.Key, absent...); hint != "" {
			return item.Errorf("unknown key%s", hint)
		}
		if d == refuseUnknown {
			return item.Errorf("unknown key; remove it, or use one of %s", strings.Join(s.mainNames(), ", "))
		}
		item.WarnUnread()
	}
	return nil
}

// WarnUnread adds to the file's Warnings that this key is ignored.
func (v *Value) WarnUnread() {
	f := v.file
	if f.ignored == nil {
		f.ignored = map[string]bool{}
	}
	// A file whose keys are data would otherwise warn without end.
	if !f.ignored[v.Key] && len(f.ignored) < 20 {
		f.ignored[v.Key] = true
		f.warn(v.Errorf("unknown key, ignored here and wherever else it occurs").Error())
	}
}

func (v *Value) missing(f field, unknown []*Value) error {
	for _, item := range unknown {
		if hint := Suggest(item.Key, f.names...); hint != "" {
			return item.Errorf("unknown key%s", hint)
		}
	}
	what := fmt.Sprintf("%q", f.names[0])
	if len(f.names) > 1 {
		what += " (or " + strings.Join(f.names[1:min(len(f.names), 5)], ", ") + ")"
	}
	if v.row {
		return v.Errorf("no column is called %s; add it, or rename one of %s", what, strings.Join(v.Keys(), ", "))
	}
	return v.Errorf("the key %s is missing; add it", what)
}
