"""A page in a browser that speaks WebDriver, worked with a real pointer."""

import json
from abc import ABC, abstractmethod

from tests.support.servers import wait_for

# Cards overlap, so this looks along the element for a point that nothing else covers.
_POINT_ON = """(selector, text) => {
  const element = [...document.querySelectorAll(selector)]
    .find((each) => each.textContent.includes(text));
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  return [0.5, 0.3, 0.15]
    .map((share) => [box.left + box.width * share, box.top + box.height * share].map(Math.round))
    .find((point) => element.contains(document.elementFromPoint(...point))) ?? null;
}"""
_IS_STILL = """() => document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity
)"""


class Tab(ABC):
    @abstractmethod
    def open(self, url):
        """Returns when the page has loaded."""

    @abstractmethod
    def _evaluate(self, expression):
        """The value of an expression that gives a string."""

    @abstractmethod
    def _perform(self, actions):
        """Both kinds of WebDriver describe input in the same way."""

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._evaluate(f"JSON.stringify({call} ?? null)"))

    def until(self, function, *arguments):
        return wait_for(lambda: self.run(function, *arguments), f"{function} of {arguments}")

    def click(self, selector, text=""):
        """Waits until the element is there and nothing moves."""
        x, y = self.until(f"(...all) => ({_IS_STILL})() && ({_POINT_ON})(...all)", selector, text)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])
