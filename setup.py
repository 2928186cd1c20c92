"""What pyproject.toml cannot say: the optional kernel, and schemas from outside the package."""

import os
import sysconfig
from glob import glob

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

KERNEL = "server/boggle_lsp/engine/backends/native"

# With the stable ABI, one build serves Python 3.11 and every later one that has a GIL.
IS_STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")

if IS_STABLE_ABI:
    # Python would prefer a kernel that an earlier build left for its own version, however old.
    for folder in ("server", "build/lib*"):
        for leftover in glob(f"{folder}/boggle_lsp/engine/backends/native/kernel.cp*3??-*"):
            os.remove(leftover)

(native,) = cythonize(
    Extension(
        "boggle_lsp.engine.backends.native.kernel",
        [f"{KERNEL}/kernel.pyx", f"{KERNEL}/worklist.c"],
        include_dirs=[KERNEL],
        depends=glob(f"{KERNEL}/*.h") + glob(f"{KERNEL}/*.pxi"),
        define_macros=[("Py_LIMITED_API", "0x030B0000")] if IS_STABLE_ABI else [],
        py_limited_api=IS_STABLE_ABI,
    ),
    build_dir="build/cython",
)
native.optional = True  # without a C compiler the install goes on, and uses the Python reference

setup(
    packages=[*find_packages("server"), "boggle_lsp.schemas", "boggle_lsp.wordlists.data"],
    package_dir={"": "server", "boggle_lsp.schemas": "schemas"},
    package_data={
        "boggle_lsp": ["py.typed"],
        "boggle_lsp.base": ["translations/*.po"],
        "boggle_lsp.exporting": ["templates/*", "templates/*/*"],
        "": ["*.json", "*.toml", "*.gz", "*.pyi", "SCOWL-COPYRIGHT", "*-NOTICE"],
    },
    include_package_data=False,
    ext_modules=[native],
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if IS_STABLE_ABI else {},
)
