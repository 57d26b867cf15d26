"""Makes imports cheaper. It ships at the top of the browser's library, so Python runs it before all else."""

import gc
import os

from starter import packs

# Nearly all that is made while starting lasts, so looking for garbage in it is wasted, now and later.
# The page and the worker each freeze it once they have started, and switch collection on again.
gc.disable()

packs.install_library()

# A snapshot has time to make every method, and static/python.js says when one is being made.
if "FOR_SNAPSHOT" not in os.environ:
    from starter import late_methods

    late_methods.install()
