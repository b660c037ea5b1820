"""Tables, classifiers, widgets and exercise checks for the Naive Bayes Workshop.

The public names are listed in `__init__.pyi`. Each loads on first use, so a lesson that only
counts rows never waits for scikit-learn.
"""

import lazy_loader

from nbkit.views.displays import register_displays

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

register_displays()
