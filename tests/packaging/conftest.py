import importlib.util

import pytest


@pytest.fixture
def script(request):
    """Loads one of the files in packaging/, which is no package."""

    def load(name):
        path = request.config.rootpath / "packaging" / f"{name}.py"
        spec = importlib.util.spec_from_file_location(f"packaging_{name}", path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    return load
