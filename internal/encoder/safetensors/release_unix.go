//go:build unix

package safetensors

import "golang.org/x/sys/unix"

func release(pages []byte) { _ = unix.Madvise(pages, unix.MADV_DONTNEED) }
