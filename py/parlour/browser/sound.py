"""Quiet sounds, synthesised so that there is nothing to download."""

from typing import Any

from js import window

from parlour.ui.kit.effects import Tone

# Each note: its start and length in seconds, its pitch at the start and at the end in hertz, its loudness.
NOTES: dict[Tone, list[tuple[float, float, float, float, float]]] = {
    "tap": [(0, 0.04, 620, 480, 0.04)],
    "place": [(0, 0.07, 340, 140, 0.16), (0, 0.02, 1400, 700, 0.03)],
    "draw": [(0, 0.09, 300, 460, 0.04)],
    "chips": [(0, 0.04, 2100, 1900, 0.03), (0.05, 0.04, 2500, 2200, 0.025), (0.09, 0.05, 1900, 1800, 0.02)],
    "refuse": [(0, 0.16, 190, 150, 0.09)],
    "turn": [(0, 0.22, 660, 660, 0.03)],
    "fanfare": [
        (n * 0.075, 0.3, pitch, pitch, 0.06) for n, pitch in enumerate((523, 587, 659, 784, 880, 1047))
    ],
    "win": [(n * 0.14, 0.6, pitch, pitch, 0.06) for n, pitch in enumerate((392, 523, 659, 784))],
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, tone: Tone, delay: float) -> None:
        # Browsers keep a page silent until it has been touched, and complain if it tries.
        touched = getattr(window.navigator, "userActivation", None)
        if (touched and not touched.hasBeenActive) or not hasattr(window, "AudioContext"):
            return
        context = self._context = self._context or window.AudioContext.new()
        if context.state in ("suspended", "interrupted"):  # iOS interrupts for a call or a locked screen
            context.resume()
        for offset, length, first, last, loudness in NOTES[tone]:
            start = context.currentTime + delay + offset
            voice, volume = context.createOscillator(), context.createGain()
            voice.type = "triangle"
            voice.frequency.setValueAtTime(first, start)
            voice.frequency.exponentialRampToValueAtTime(last, start + length)
            volume.gain.setValueAtTime(loudness, start)
            volume.gain.exponentialRampToValueAtTime(0.0005, start + length)
            voice.connect(volume).connect(context.destination)
            voice.start(start)
            voice.stop(start + length)
