"""Practice and the gradebook in Firefox and WebKit."""

from tests.games.group.outings import follow
from tests.games.practice.pupils import answer, solution


def test_a_pupils_round_reaches_the_gradebook(server, visitor):
    group, screen = server.open("group"), visitor()
    ana = group.join("Ana")
    group.move("open", game="practice", options={"bases": [2, 16], "min_level": 5})
    seat = follow(ana)
    answer(seat, [True] * 8)
    screen.driver.get(f"{server.room_address}/{ana.code}#token={ana.token}")

    def send(text):
        screen.fill("#asking", text)
        screen.check_screen("practice-question")
        screen.press("Enviar")

    send(right := solution(seat.get()["question"]))
    screen.sees("#cheer", right)
    send("1")
    screen.sees("#verdict", "Esta vez no")
    screen.check_screen("practice-working")
    screen.press("Seguir")
    screen.sees("#score", "9 / 10")

    group.move("recall")
    screen.sees("#member")
    screen.driver.get(f"{server.room_address}/{group.code}/anfitrion#token={group.token}")
    screen.press("Cuaderno de notas")
    screen.sees("#rows td", "9,0")
    screen.check_screen("gradebook")
    screen.press("Ana")
    screen.sees("circle")
    screen.check_screen("gradebook-pupil")
