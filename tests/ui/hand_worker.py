"""A worker whose answers the test gives by hand."""

from concurrent.futures import Future

from tablekeep.core.mind import Advice


class HandWorker:
    def __init__(self):
        self.views, self.answers = [], []
        self.warmings = 0

    def choose(self, match, level, seed):
        self.views.append(match.sight().view)
        self.answers.append(Future())
        return self.answers[-1]

    def advise(self, match, seed):
        return self.choose(match, None, seed)

    def warm(self, match):
        self.warmings += 1

    def suggest(self, *plans, reason="Reason {n}."):
        """Answer the last question with these plans, called "Plan 1" and so on."""
        self.answers[-1].set_result(
            [
                Advice(tuple(plan), f"Plan {n}", reason.format(n=n), -n)
                for n, plan in enumerate(plans, 1)
            ]
        )
