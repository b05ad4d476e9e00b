"""All that touches Voilà, Jupyter's messaging protocol and the insides of ipywidgets.

pyproject.toml bounds their versions, and tests/server/test_jupyter_assumptions.py checks each
thing that is assumed here.
"""
