"""The widgets that a notebook's cells give, read and played without a browser."""

from ipywidgets import Widget

from tests.classroom.pages import LocalPage
from trainer.ui.stage import Stage


class CellPage(LocalPage):
    def __init__(self, stage):
        self.stage = stage
        self.store = stage.screen.session.store
        self.catch_up()


def stages_in(widget):
    if isinstance(widget, Stage):
        return [widget]
    children = widget.children if isinstance(widget, Widget) and "children" in widget.keys else ()
    return [stage for child in children for stage in stages_in(child)]
