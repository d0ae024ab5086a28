"""For `sitecustomize`, the first code of ours that Python runs. It imports all later modules from memory."""

import gc
import marshal
import os
import sys

# importlib.machinery has the same class, but cannot be imported until the importer below is in place.
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# Boot makes many objects and next to no garbage. main.py turns the collector back on.
gc.disable()

APP = "/lib/crossguard"


class Importer:
    """Several times quicker than zipimport, which searches a path and reopens the zip for each module."""

    def __init__(self, library: zipimporter) -> None:
        self.modules: dict[str, tuple[bool, bytes]] = marshal.loads(library.get_data("modules"))
        for name in os.listdir(APP):
            with open(f"{APP}/{name}", "rb") as part:
                self.modules |= marshal.loads(part.read())

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        return ModuleSpec(name, self, is_package=self.modules[name][0])  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self.modules[module.__name__][1]), module.__dict__)


sys.meta_path.insert(0, Importer(zipimporter(sys.path[0])))
