// Command memeval benchmarks the long-term memory of conversational agents.
package main

import "github.com/memeval/memeval/cmd/internal/cli"

func main() { cli.Main() }
