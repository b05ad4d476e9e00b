"""What Chromium really plays, with a fake microphone."""

import numpy
import pytest

from tests.speech.pretend_model import SECONDS, hum
from tests.support.browser import Tabs, launch
from tests.support.server import wait_until
from trainer.speech import audio, library, natural, script
from trainer.speech.clips import ClipNames, Utterance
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
    played.push({ seconds: this.buffer.duration, skipped: rest[1], shape });
    return start.apply(this, rest);
  };
}"""  # noqa: E501


@pytest.fixture(scope="module")
def with_microphone(playwright, tmp_path_factory):
    """The microphone hears a note that swells and stops dead, and then a long silence."""
    moments = numpy.arange(audio.RATE * 8 // 10, dtype="float32")
    swell = moments / audio.RATE * numpy.sin(moments / 8)
    heard = tmp_path_factory.mktemp("microphone") / "swell.wav"
    heard.write_bytes(audio.to_wav(audio.joined([audio.silence(0.5), swell, audio.silence(20)])))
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
    assert seconds == pytest.approx(
        len(audio.from_bytes(library.clip_of(said).data)) / audio.RATE, rel=0.05
    )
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


# A device's voices, which note what they are given. `manner` is how they then behave.
FAKE_VOICES = """async ([voices, manner]) => {
  window.given = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speak = (line) => {
    given.push([line.voice.name, line.text]);
    if (manner === "fails") setTimeout(() => line.onerror({ error: "synthesis-failed" }));
    if (manner === "reads" || manner === "goes on") setTimeout(() => line.onstart());
    if (manner === "reads") setTimeout(() => line.onend(), 20);
  };
  const getVoices = () => voices.map(([name, lang, localService]) => ({ name, lang, localService, voiceURI: name }));
  const value = { speak, getVoices, cancel: () => given.push("cancelled") };
  Object.defineProperty(window, "speechSynthesis", { value, configurable: true });
  window.voice = await import(new URL("voice.js", document.querySelector("[href$='/style.css']").href));
}"""  # noqa: E501
NEVER_USED = [
    ("Google UK English Female", "en-GB", False),
    ("Microsoft Libby Online (Natural)", "en-GB", True),
    ("A cloud", "en-GB", False),
    ("Unsure", "en-GB", None),
    ("Bad News", "en-GB", True),
    ("Amélie", "fr-CA", True),
]
LOCAL = [("Samantha", "en-US", True), ("Daniel", "en_GB", True)]


@pytest.fixture(scope="module")
def any_page(with_microphone, server):
    _, (ada,) = server.add_class("Any", 1)
    with Tabs(with_microphone) as tabs:
        page = tabs.pupil(server, ada)
        page.keyboard.press("Shift+a")
        page.evaluate(LISTEN)
        yield page


@pytest.fixture
def say(any_page, server):
    """Says some utterances on a device with those voices; gives what they and the speakers got."""

    def said(utterances, voices, manner="reads"):
        any_page.evaluate(FAKE_VOICES, [voices, manner])
        names = [ClipNames(server.store.folder).name(one) for one in utterances]
        any_page.evaluate(
            "(names) => { played.length = 0; window.saying = voice.say(names) }", names
        )
        any_page.wait_for_function("() => played.length || given.length")
        if manner == "goes on":
            any_page.evaluate("voice.hush()")
        assert any_page.evaluate("saying") == (manner != "goes on")
        return any_page.evaluate("[given, played.map((one) => one.seconds - one.skipped)]")

    return said


def test_a_local_voice_in_the_class_s_accent_reads_a_sentence_round_its_sounds(say):
    sentence = Utterance("text", "Odd lamps hum /m/ all night.", "uk")
    opening, _sound, closing = script.pieces(sentence)
    given, played = say([sentence], NEVER_USED + LOCAL)
    assert given == [["Daniel", opening.content], ["Daniel", closing.content]]
    assert len(played) == 1


def test_no_text_goes_to_a_network_voice_and_no_word_to_any(say):
    given, played = say([Utterance("text", "Up we go.", "uk")], NEVER_USED)
    assert (given, len(played)) == ([], 1)
    given, played = say([Utterance("text", "zib"), Utterance("phones", "Z AH1 P")], LOCAL)
    assert (given, len(played)) == ([], 2)


@pytest.mark.parametrize("manner", ["fails", "never starts"])
def test_the_stand_in_plays_if_the_device_s_voice_does_not(say, manner):
    voices, sentence = [(f"One that {manner}", "en-US", True)], Utterance("text", "Up we go.")
    given, played = say([sentence], voices, manner)
    assert (given, len(played)) == ([[voices[0][0], "Up we go."], "cancelled"], 1)
    assert say([sentence], voices, manner) == [[], pytest.approx(played, abs=0.02)]


def test_hush_stops_the_device_s_voice(say):
    said = say([Utterance("text", "On and on.")], LOCAL, "goes on")
    assert said == [[["Samantha", "On and on."], "cancelled"], []]


def test_a_recording_takes_over_from_its_stand_in_without_a_refresh(say):
    sentence = Utterance("text", "Not yet, then.")
    assert say([sentence], LOCAL) == [[["Samantha", sentence.content]], []]
    natural.folder().mkdir(exist_ok=True)
    natural.keep(sentence, hum())
    # A tap does not wait for a slow server, but the answer is kept for the next.
    wait_until(lambda: say([sentence], LOCAL) == [[], [pytest.approx(SECONDS, abs=0.06)]])
