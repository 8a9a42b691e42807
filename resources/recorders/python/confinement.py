"""Limits the memory of this process and its children, and has them end with it. gdb's recorder uses it too."""
import os
import sys

MOST_MEMORY = 2 << 30

if sys.platform == "win32":
    import ctypes

    def confine() -> None:
        """A job object limits the memory, and ends the program's children when it ends."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))

        class Limits(ctypes.Structure):
            """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

            _fields_ = [("times", ctypes.c_int64 * 2), ("flags", ctypes.c_uint32), ("sets", ctypes.c_size_t * 2),
                        ("processes", ctypes.c_uint32), ("affinity", ctypes.c_size_t),
                        ("classes", ctypes.c_uint32 * 2), ("counters", ctypes.c_uint64 * 6),
                        ("memory", ctypes.c_size_t), ("others", ctypes.c_size_t * 3)]

        process_memory, kill_on_close, extended_limits = 0x100, 0x2000, 9
        limits = Limits(flags=process_memory | kill_on_close, memory=MOST_MEMORY)
        kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
else:
    import resource
    import signal

    def confine() -> None:
        """A second process ends this one and its children when standard input closes, as it does even if
        Queenscope is killed."""
        os.setsid()
        if os.fork() == 0:
            os.read(0, 1)
            os.killpg(0, signal.SIGKILL)
        for kind, most in ((resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_FSIZE, 256 << 20)):
            try:
                resource.setrlimit(kind, (most, most))
            except (ValueError, OSError):  # macOS refuses some, and a lower limit may be in force
                pass
