"""Rakutan for Engineers (らくたん for Engineers): its cards, setup, scoring and play."""

import lazy_loader

# The public names are listed in `__init__.pyi`. Each loads on first use, to keep the start quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
