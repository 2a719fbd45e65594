//go:build !unix

package safetensors

func release([]byte) {}
