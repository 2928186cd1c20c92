"""What pyproject.toml cannot say: the optional kernel, and schemas from outside the package."""

from glob import glob

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

KERNEL = "server/boggle_lsp/engine/backends/native"

(native,) = cythonize(
    Extension(
        "boggle_lsp.engine.backends.native.kernel",
        [f"{KERNEL}/kernel.pyx", f"{KERNEL}/worklist.c"],
        include_dirs=[KERNEL],
        depends=glob(f"{KERNEL}/*.h") + glob(f"{KERNEL}/*.pxi"),
    ),
    build_dir="build/cython",
)
native.optional = True  # without a C compiler the install goes on, and uses the Python reference

setup(
    packages=[*find_packages("server"), "boggle_lsp.schemas", "boggle_lsp.wordlists.data"],
    package_dir={"": "server", "boggle_lsp.schemas": "schemas"},
    package_data={
        "boggle_lsp": ["py.typed"],
        "boggle_lsp.render": ["templates/*", "templates/*/*"],
        "": ["*.json", "*.toml", "*.gz", "*.pyi", "SCOWL-COPYRIGHT", "*-NOTICE"],
    },
    include_package_data=False,
    ext_modules=[native],
)
