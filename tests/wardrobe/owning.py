"""A class whose pupils have tokens, without the work of earning them."""

from tests.practice.page import LocalPage
from trainer.play.rewards import purse
from trainer.play.rewards.catalogue import THINGS
from trainer.store.people import classes, pupils, teachers
from trainer.store.rewards import earnings


def give(store, pupil, tokens, *wearing):
    earnings.put(store, pupil.id, [earnings.Stint("gift", "drill", "sounds", 1, 1, 5, 0, tokens)])
    for key in wearing:
        purse.buy(store, pupil.id, key, THINGS[key].price)
        purse.wear(store, pupil.id, THINGS[key].slot, key)


def page_with(store, tokens, *wearing, band="9-11"):
    made = classes.create(store, teachers.first(store).id, "Oak")
    classes.change_settings(store, made.id, band=band)
    ada = pupils.add(store, made.id, "Ada", "Lane", animal="fox")
    give(store, ada, tokens, *wearing)
    return LocalPage.of(store, ada)


def switch_rewards(page, on):
    classes.change_settings(page.store, page.session.pupil.class_id, rewards=on)
    page.session.reload()


def drawn(soup, within):
    return {use["href"].removeprefix("#") for use in soup.select(f"{within} use")}
