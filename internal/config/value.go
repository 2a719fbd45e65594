package config

import (
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/memeval/memeval/internal/input"
)

// set gives a flag the value v, as if it had been typed. A list repeats a flag that may be
// repeated, and is a comma list for any other.
func set(flags *pflag.FlagSet, flag *pflag.Flag, v *input.Value) error {
	values, err := texts(v)
	if err != nil {
		return err
	}
	list, isList := flag.Value.(pflag.SliceValue)
	repeats := isList || strings.HasSuffix(flag.Value.Type(), "Array")
	switch {
	case flag.Value.Type() == "bool":
		var on bool
		if err := v.Decode(&on); err != nil {
			return err
		}
		values = []string{strconv.FormatBool(on)}
	case !repeats:
		values = []string{strings.Join(values, ",")}
	case len(values) == 0 && isList:
		flag.Changed = true
		return list.Replace(nil)
	}
	for _, value := range values {
		if err := flags.Set(flag.Name, value); err != nil {
			return v.Errorf("%v", err)
		}
	}
	return nil
}

// texts flattens a value: a mapping's entries become NAME=VALUE, and a list among them a comma list.
func texts(v *input.Value) (all []string, err error) {
	if v.Kind != input.List && v.Kind != input.Map {
		return []string{v.Text}, nil
	}
	all = []string{}
	for _, item := range v.Items {
		inner, err := texts(item)
		switch {
		case err != nil:
			return nil, err
		case item.Kind == input.Null, item.Kind == input.Map && v.Kind == input.Map:
			return nil, item.Errorf("this must be written as it would be after the flag")
		case v.Kind == input.Map:
			all = append(all, item.Key+"="+strings.Join(inner, ","))
		default:
			all = append(all, inner...)
		}
	}
	return all, nil
}
