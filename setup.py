"""Builds the Python package: one extension, with libnimtix linked into it."""
import os
import re
import subprocess
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext

FOLDER = "build/python"


class BuildWithLibrary(build_ext):
    def run(self):
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        subprocess.run(["cmake", "--preset", "release", "--log-level=WARNING"], check=True)
        subprocess.run(["cmake", "--build", "build", "-j", jobs, "--target", "nimtix"], check=True)
        super().run()


Path(FOLDER).mkdir(parents=True, exist_ok=True)
setup(
    version=re.findall(r'define NIMTIX_VERSION "(.*)"', Path("include/nimtix/base.h").read_text("utf-8"))[0],
    packages=["nimtix"],
    package_dir={"": "python"},
    package_data={"nimtix": ["py.typed", "*.pyi"]},
    cffi_modules=["python/declarations.py:ffi"],
    cmdclass={"build_ext": BuildWithLibrary},
    options={
        "build": {"build_base": FOLDER},
        "egg_info": {"egg_base": FOLDER},
        "bdist_wheel": {"py_limited_api": "cp311"},
    },
)
