"""The page's end of static/worker.js."""

from collections.abc import Callable
from typing import Any

from js import CODE, console, document
from pyodide.ffi import JsException, create_proxy

from parlour.browser.dom import DomEvent, listen, plain
from parlour.ui.api.host import Host
from parlour.ui.api.questions import Question
from parlour.ui.api.thinking import Thinking


class PageWorker:
    def __init__(self, host: Host, guard: Callable[[Callable[[], None]], None]) -> None:
        self.thinking = Thinking(host, self)
        self._worker: Any = None
        self._on_message = create_proxy(lambda event: guard(lambda: self._hear(event)))
        self._on_error = create_proxy(lambda _event: guard(self.thinking.died))
        listen(document, "visibilitychange", lambda _event: guard(self._follow_tab))
        self._follow_tab()

    def _follow_tab(self) -> None:
        self.thinking.pause(bool(document.hidden))

    def start(self) -> bool:
        try:
            self._worker = CODE.startWorker()
        except JsException:  # a sandboxed frame
            return False
        self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
        return True

    def stop(self) -> None:
        self._worker.terminate()

    def ask(self, number: int, question: Question[Any], urgent: bool) -> None:
        from parlour.browser.worker import encode

        self._worker.postMessage(plain({"ask": number, "question": encode(question), "urgent": urgent}))

    def cancel(self, number: int) -> None:
        self._worker.postMessage(plain({"cancel": number}))

    def pause(self, paused: bool) -> None:
        self._worker.postMessage(plain({"paused": paused}))

    def _hear(self, event: DomEvent) -> None:
        from parlour.browser.worker import decode

        news = event.data.to_py()
        if news.get("failed"):
            console.warn(f"The worker could not start. {news['failed']}")
            self.thinking.died()
        elif news.get("ready"):
            self.thinking.ready()
        elif "answer" in news:
            self.thinking.heard()
            number, _space, answer = (news["answer"] or "").partition(" ")
            if answer:
                self.thinking.answered(int(number), decode(answer))
            elif number:
                self.thinking.stumped(int(number))
