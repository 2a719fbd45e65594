package cli

import (
	"slices"
	"testing"

	"github.com/spf13/pflag"
)

// A new flag that workers were not sent would be ignored in silence.
func TestEveryFlagOfPlayingIsSentToWorkersOrKeptBack(t *testing.T) {
	handledApart := []string{"system", "price", "max-tokens", "max-cost"}
	cmd, _, _ := newWorkerFlags()
	var defined []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { defined = append(defined, f.Name) })
	if listed := slices.Sorted(slices.Values(slices.Concat(sentFlags, sentFiles, handledApart))); !slices.Equal(listed, defined) {
		t.Errorf("the flags are\n%v\nand those accounted for are\n%v", defined, listed)
	}
}
