//go:build !integration

package cli

import "os"

// The ordinary tests see no model, whatever this machine has, so the rules stand in for each.
func init() {
	if os.Getenv("HF_HUB_OFFLINE") == "" {
		_, _ = os.Setenv("HF_HUB_OFFLINE", "1"), os.Setenv("HF_HUB_CACHE", "testdata/no-models")
	}
}
