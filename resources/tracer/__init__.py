"""Runs a student's program unchanged, and records its search. It needs Python 3.8 or later.

It only records. core/follow/trace_format.h describes what it writes, and the core judges that.
"""
