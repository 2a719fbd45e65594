package cli

import "testing"

func TestAnEightBitModelIsNeverSoughtOnAServer(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "key")
	t.Setenv("MEMEVAL_EMBEDDER_BASE_URL", "http://127.0.0.1:1/v1")
	if !isRemote("folder") || isRemote("int8:folder") {
		t.Error("int8: must name a model that runs in this process")
	}
}
