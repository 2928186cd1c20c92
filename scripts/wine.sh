#!/usr/bin/env bash
# Runs a Windows program under Wine, with conda-forge's Python for Windows on its PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
python=$root/.platforms/win-64

export WINEPREFIX=$root/.platforms/wine WINEDEBUG=-all WINEPATH="$python;$python/Library/bin"
# The debugger would wait for a click, and the drivers only slow each look at a file.
export WINEDLLOVERRIDES=winedbg.exe,winedevice.exe=d

# Wine's own services start with this, and would hold a pipe open for as long as they run.
wine winecfg -v win10 </dev/null >/dev/null 2>&1

# Libraries in Rust need ProcessPrng, which Wine 8 lacks. RtlGenRandom takes the same arguments.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$library" ]; then
  zig=("$root/.venv/bin/python" -m ziglang)
  "${zig[@]}" cc -target x86_64-windows-gnu -c -x c /dev/null -o "$WINEPREFIX/empty.obj"
  "${zig[@]}" lld-link -dll -noentry -export:ProcessPrng=advapi32.SystemFunction036 \
    "$WINEPREFIX/empty.obj" -out:"$library"
fi

# Under Wine, Python does not start if its output is a file.
wine "$@" 2> >(cat >&2) | cat
