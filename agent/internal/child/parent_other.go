//go:build unix && !linux

package child

import "syscall"

// dieWithParent has no means here. When memeval is killed, an adapter sees its input end.
func dieWithParent(*syscall.SysProcAttr) {}
