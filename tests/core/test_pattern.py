import gc
import importlib
import pkgutil
import re

import pytest

import ariz
from ariz.core.pattern import Pattern


def test_a_pattern_is_compiled_at_first_use_and_with_its_flags():
    broken = Pattern("(")
    with pytest.raises(re.error):
        broken.search("")
    assert Pattern("mesh", re.IGNORECASE).sub("sieve", "Fine MESH") == "Fine sieve"


def test_every_pattern_of_the_package_compiles():
    for module in pkgutil.walk_packages(ariz.__path__, "ariz."):
        if module.name != "ariz.__main__":
            importlib.import_module(module.name)
    patterns = [each for each in gc.get_objects() if type(each) is Pattern and each.pattern != "("]
    assert len(patterns) > 100
    assert all(each.compiled.pattern == each.pattern for each in patterns)
