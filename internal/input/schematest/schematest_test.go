package schematest

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func TestEachDepartureIsFound(t *testing.T) {
	type drifted struct {
		ID      int `input:"question_id"`
		Reply   string
		System  string `input:"system,required"`
		Refused bool   `input:"refused|abstained"`
	}
	faults := compare(compile(t, "predictions", "/$defs/record"), reflect.TypeFor[drifted](), nil)
	want := []string{"question_id is read as integer", `lacks "reply"`, `does not require "system"`, `"hypothesis", which is not read`}
	for _, part := range want {
		if len(faults) != len(want) || !strings.Contains(fmt.Sprint(faults), part) {
			t.Errorf("want %s among %d faults, got %q", part, len(want), faults)
		}
	}
}
