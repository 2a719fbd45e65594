package gate

import (
	"cmp"
	"encoding/json"
	"errors"
)

// ExampleOf makes an example of the signals in a reply's trace, as they were made or as JSON gives them back.
func ExampleOf(user string, answerable bool, signals any) (Example, error) {
	e := Example{User: user, Answerable: answerable}
	text, err := json.Marshal(signals)
	if err = cmp.Or(err, json.Unmarshal(text, &e.Signals)); err == nil && e.Signals == nil {
		err = errors.New("the trace holds none")
	}
	return e, err
}
