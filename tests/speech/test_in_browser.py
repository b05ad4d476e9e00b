"""What Chromium really plays, with a fake microphone."""

import math
from array import array

import pytest

from tests.support.browser import Tabs, launch
from trainer.speech import audio
from trainer.speech.clips import ClipNames, Utterance
from trainer.speech.library import default_wav
from trainer.store.people import classes, pupils
from trainer.words import lexicon

pytestmark = pytest.mark.speech

# Keeps each buffer that reaches the speakers, as its loudness in every hundredth of a second.
LISTEN = """() => {
  window.played = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...rest) {
    const samples = this.buffer.getChannelData(0), step = Math.round(this.buffer.sampleRate / 100), shape = [];
    for (let at = 0; at < samples.length; at += step) shape.push(Math.max(...samples.slice(at, at + step)));
    played.push({ seconds: this.buffer.duration, shape });
    return start.apply(this, rest);
  };
}"""  # noqa: E501


@pytest.fixture(scope="module")
def with_microphone(playwright, tmp_path_factory):
    """The microphone hears a note that swells and stops dead, and then a long silence."""
    swell = [int(at * 1.5 * math.sin(at / 8)) for at in range(audio.RATE * 8 // 10)]
    heard = tmp_path_factory.mktemp("microphone") / "swell.wav"
    heard.write_bytes(audio.to_wav(audio.silence(0.5) + array("h", swell) + audio.silence(20)))
    browser = launch(
        playwright,
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={heard}",
    )
    yield browser
    browser.close()


@pytest.fixture
def studio(with_microphone, server, request):
    _, (ada,) = server.add_class(request.node.name, names=("Ada Lane",))
    pupils.send_to(server.store, [ada.id], {"screen": "studio"})
    with Tabs(with_microphone) as tabs:
        page = tabs.pupil(server, ada)
        page.evaluate(LISTEN)
        yield page


def played(page, count):
    page.wait_for_function(f"() => played.length >= {count}")
    return page.evaluate("played.splice(0)")


def test_the_button_plays_the_word_on_screen_from_its_own_phonemes(studio, server):
    word = studio.inner_text(".word")
    button = studio.get_by_label("Hear the word", exact=True)
    name = button.get_attribute("data-say")
    said = Utterance("phones", " ".join(lexicon.pronunciations(word, "us")[0]))
    assert ClipNames(server.store.folder).utterance(name) == said
    button.click()
    seconds = played(studio, 1)[-1]["seconds"]
    assert seconds == pytest.approx(len(default_wav(said, False)) / 2 / audio.RATE, rel=0.05)
    studio.get_by_label("Hear the word, slowly").click()
    assert played(studio, 1)[-1]["seconds"] > 1.2 * seconds


@pytest.mark.parametrize("trick", [False, True])
def test_a_recording_plays_beside_the_model_and_the_trick_reverses_it(studio, trick):
    if trick:
        studio.get_by_text("The backwards trick").click()
        played(studio, 1)
    sent = []
    studio.on("request", lambda request: sent.append(request.post_data_buffer))
    studio.evaluate(
        "() => { window.longest = 0; const send = WebSocket.prototype.send;"
        " WebSocket.prototype.send = function (data) {"
        " longest = Math.max(longest, data.byteLength ?? data.length); send.call(this, data) } }"
    )
    studio.get_by_text("Record me").click()
    *_, mine, model = played(studio, 2)

    shape = mine["shape"]
    loudest_at = shape.index(max(shape)) / len(shape)
    assert loudest_at < 0.35 if trick else loudest_at > 0.65
    assert model["shape"] != shape
    assert not any(sent)
    assert studio.evaluate("longest") < 1500


def test_the_teachers_mute_leaves_everything_in_print_and_says_so(studio, server, request):
    (school_class,) = [c for c in classes.every_class(server.store) if c.name == request.node.name]
    classes.change_settings(server.store, school_class.id, muted=True)
    studio.get_by_text("No sound: all in print").wait_for()
    assert studio.locator("[data-say]").count() == 0
