import pytest

from support.reviewer import objecting, problem_in, review_with


@pytest.fixture
def source(tmp_path):
    return problem_in(tmp_path)


@pytest.fixture
def reviewed(source):
    review_with(objecting(), source)
    return source
