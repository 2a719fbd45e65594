//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// group is a process group. Being in its own keeps Ctrl-C from an adapter, which must stay up
// long enough to delete its users.
type group struct{ id int }

func startGroup(cmd *exec.Cmd) (group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return group{}, err
	}
	return group{cmd.Process.Pid}, nil
}

func (g group) terminate() { g.signal(syscall.SIGTERM) }
func (g group) kill()      { g.signal(syscall.SIGKILL) }

// release ends what the process left behind.
func (g group) release() { g.kill() }

func (g group) signal(s syscall.Signal) {
	_ = syscall.Kill(-g.id, s) // it fails when the group has gone already
}
