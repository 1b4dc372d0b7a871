"""The main menu's logo, which swings when it is hit."""

from dataclasses import dataclass

from redmire.render.canvas import Canvas, Rect

HITS_TO_LOOSEN = 7
_PUSH, _SPRING, _DAMPING, _SAG = 0.004, 0.03, 0.95, 0.06


@dataclass
class SwingingLogo:
    rect: Rect
    _hits: int = 0
    _angle: float = 0
    _spin: float = 0

    def hit(self, x: float) -> bool:
        """Each hit swings it further. Return whether it has come loose, after which it hangs askew."""
        self._hits += 1
        self._spin += _PUSH * min(self._hits, HITS_TO_LOOSEN) * (1 if x > self.rect.center_x else -1)
        return self._hits >= HITS_TO_LOOSEN

    def step(self) -> None:
        rest = _SAG if self._hits >= HITS_TO_LOOSEN else 0
        self._spin = (self._spin + _SPRING * (rest - self._angle)) * _DAMPING
        self._angle += self._spin

    def draw(self, canvas: Canvas) -> None:
        canvas.image("ui/logo", self.rect, angle=self._angle)
