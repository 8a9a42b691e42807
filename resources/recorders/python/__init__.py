"""Runs a student's program, and records its recursion. It needs Python 3.8 or later.

It only records. core/follow/run_trace.h describes what it writes, and the core judges that.
"""
