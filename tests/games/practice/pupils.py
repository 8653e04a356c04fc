"""Answering from what a pupil is shown, with arithmetic of the tests' own."""

FORMATS = {2: "b", 8: "o", 10: "d", 16: "X"}


def way(question):
    return question["from_base"], question["to_base"]


def value(question):
    return int(question["text"], question["from_base"])


def solution(question):
    return format(value(question), FORMATS[question["to_base"]])


def answer(seat, rights):
    """Answer over HTTP, rightly or by copying the number, and return the questions."""
    view, asked = seat.get(), []
    for right in rights:
        if view["status"] == "finished":
            view = seat.move("rematch")
        asked.append(question := view["question"])
        text = solution(question) if right else question["text"]
        view = seat.move("answer", text=text, nth=question["nth"])
    return asked
