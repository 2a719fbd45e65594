//go:build !linux

package pycode

import "os/exec"

const canIsolate = false

func isolate(*exec.Cmd) {}
