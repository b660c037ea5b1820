"""Results as HTML, SVG and matplotlib figures, in one theme."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach(__name__, ["plots"])  # For `nbkit.plots`.
