package oracle_test

import (
	"context"
	"fmt"

	"github.com/memeval/memeval/judge/oracle"
)

func Example() {
	suite := oracle.Parse("case.yaml", []byte(`
case_id: wrong-order
events:
  - {turn_id: t02, kind: start, intent_id: refund, value: K-552}
  - {turn_id: t06, kind: replace, intent_id: refund, value: R-730}
response: I have refunded K-552.
`))
	var gate oracle.Gate
	for _, r := range gate.Run(context.Background(), suite.Cases) {
		fmt.Println(r.Status, r.Issues[0].Code)
		fmt.Println(r.Issues[0].Reason)
	}
	// Output:
	// fail revived_stale_evidence
	// t06 replaced K-552 with R-730; the reply used K-552
}
