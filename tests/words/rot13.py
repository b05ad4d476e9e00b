import codecs

import pytest


def plain(text):
    return codecs.decode(text, "rot13")


def hidden(text, separator=None):
    """Test cases from words written in ROT13, which keeps rude ones out of plain sight."""
    return [pytest.param(plain(each), id=each) for each in text.split(separator)]
