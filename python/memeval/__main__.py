"""Runs an agent's script with its prints already sent to stderr: python -m memeval agent.py."""

import os
import runpy
import sys

if len(sys.argv) < 2:
    sys.exit('give the script of an agent, as in: memeval check "exec:python -m memeval agent.py"')
sys.argv = sys.argv[1:]
sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[0])))
runpy.run_path(sys.argv[0], run_name="__main__")
