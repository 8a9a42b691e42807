# MinGW-w64 on the Universal C Runtime, which understands UTF-8 and is part of Windows 10 and later.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32ucrt-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32ucrt-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32ucrt-windres)
# GCC cannot align the Windows stack for AVX (its bug 54412), so no vector move may count on alignment.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

set(CMAKE_FIND_ROOT_PATH /opt/windows /usr/x86_64-w64-mingw32ucrt)
set(CMAKE_PREFIX_PATH /opt/windows)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Debian's own Qt, of the same version, supplies moc and rcc.
set(QT_HOST_PATH /usr CACHE PATH "")
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
