"""The process behind a teacher's notebook: an ordinary ipykernel that knows whose page it is."""

import json
import sys
from base64 import b64decode

import psutil
from ipykernel.kernelapp import IPKernelApp

from trainer.ui.request import PageRequest, of_this_kernel

if __name__ == "__main__":
    # Thirty of these starting at once must not hold up the pupils in the server's own process.
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    # Set before the event loop starts, so that every cell and callback inherits it.
    of_this_kernel.set(PageRequest(**json.loads(b64decode(sys.argv.pop(1)))))
    kernel = IPKernelApp.instance()
    kernel.initialize()  # type: ignore[no-untyped-call]
    # While this kernel still has its turn to start; and no sooner, or ipywidgets would not find it.
    import trainer.library.activities  # noqa: F401

    kernel.start()  # type: ignore[no-untyped-call]
