"""The trainer, with a select() that raises past LIMIT sockets as Windows' does past 512.

    python -P counted_sockets.py LIMIT serve ...

It prints how many sockets it holds whenever that is the most yet.
"""

import select
import selectors
import socket
import sys
import weakref

LIMIT = int(sys.argv.pop(1))
_select, _init = select.select, socket.socket.__init__
_made = weakref.WeakSet()
_peak = 0


def limited_select(reading, writing, failing, timeout=None):
    if len({*reading, *writing, *failing}) > LIMIT:
        raise ValueError("too many file descriptors in select()")
    return _select(reading, writing, failing, timeout)


def counted_init(self, *arguments, **options):
    global _peak
    _init(self, *arguments, **options)
    _made.add(self)
    if len(_made) > _peak and (held := sum(one.fileno() != -1 for one in _made)) > _peak:
        _peak = held
        print(f"holding {held} sockets", flush=True)


if __name__ == "__main__":
    select.select, socket.socket.__init__ = limited_select, counted_init
    if sys.platform != "win32":
        import resource

        selectors.SelectSelector._select = staticmethod(limited_select)
        selectors.DefaultSelector = selectors.SelectSelector
        # The trainer holds half as many connections as it may have files.
        files = 2 * (LIMIT * 7 // 8)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))

    from trainer.cli import main

    main()
