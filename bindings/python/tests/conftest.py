import pytest


@pytest.fixture(scope="session", autouse=True)
def _own_tables(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUBIST_CACHE", str(tmp_path_factory.mktemp("tables")))
        yield
