//go:build integration

package pycode

import (
	"fmt"
	"net"
	"testing"
	"time"
)

func TestProgramsPassOnlyWithinTheirLimits(t *testing.T) {
	r, err := NewRunner(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	t.Setenv("OPENAI_API_KEY", "not for programs")
	connect := fmt.Sprintf("import socket; socket.create_connection(('127.0.0.1', %d), 2)", listener.Addr().(*net.TCPAddr).Port)
	for program, want := range map[string]bool{
		"print('é'); assert 1 + 1 == 2":                        true,
		"import os; assert 'OPENAI_API_KEY' not in os.environ": true,
		"assert 1 + 1 == 3":                                    false,
		"raise SystemExit(0)\nassert False":                    false,
		"bytearray(2 << 30)":                                   false,
		"print('x' * 2_000_000)":                               false,
		"with open('big', 'w') as f: f.write('x' * 2_000_000)": false,
		connect: !r.Offline,
	} {
		if got, err := r.Passes(t.Context(), program); got != want || err != nil {
			t.Errorf("%s: passes is %v, %v", program, got, err)
		}
	}
	r.Timeout = 300 * time.Millisecond
	if got, err := r.Passes(t.Context(), "while True: pass"); got || err != nil {
		t.Errorf("an endless loop gives %v, %v", got, err)
	}
	t.Logf("cut off from the network: %v", r.Offline)
}
