"""The course's widgets, listed in `__init__.pyi`.

Each is a frozen state, a pure function from that state to HTML, and a thin `Panel` of controls.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
