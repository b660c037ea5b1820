"""A class in a real browser: the instructor, the projector, a phone and a notebook."""

from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from nbkit.room.spammers import PITCH
from nbkit.tutor import journal
from tools.browser import NOTEBOOK, jupyterlab
from tools.live_room import live_room

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def day(browser, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(journal.SWITCH)
        with live_room(tmp_path_factory.mktemp("room")) as room, jupyterlab(browser) as lab:
            desk, screen = browser.new_page(), browser.new_page()
            phone = browser.new_page(viewport={"width": 390, "height": 700})
            desk.goto(room.instructor), phone.goto(room.join)
            screen.goto(desk.get_by_role("link").evaluate("link => link.href"))
            phone.get_by_label("Your name").fill("<img src=x> Pat")
            press(phone, "Join")
            lab.run("import nbkit\nnbkit.widgets.room()")
            box = lab.widget("The live room")
            box.get_by_label("Join address").fill(room.join)
            box.get_by_label("Your name").fill("Lee")
            press(box, "Join")
            expect(desk.locator("main")).to_contain_text("1 notebook and 1 phone")
            frame = lab.page.frame_locator(".nbkit-panel iframe")
            yield SimpleNamespace(**locals())
            assert lab.outside_requests == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator("main")).to_contain_text(text)


def test_a_vote_from_a_phone_and_a_notebook_gives_both_histograms(day):
    press(day.desk, "Vote, discuss, vote again")
    day.desk.get_by_label("Question").select_option("This model is never wrong. Would you use it?")
    press(day.desk, "Ask the room")
    press(day.phone, "Yes"), press(day.frame, "Yes")
    says(day.screen, "2 votes so far")
    day.phone.reload()
    expect(day.phone.get_by_role("button", pressed=True)).to_have_text("Yes")
    press(day.desk, "Second vote")
    says(day.phone, "Vote again. You may")
    day.phone.get_by_role("button", name="No").press("Enter")
    says(day.phone, "Your vote is counted")
    expect(day.phone.locator(":focus")).to_have_text("No")
    press(day.desk, "Results")
    expect(day.screen.locator(".tally b")).to_have_text(["2", "0", "0", "1"])


def test_a_message_survives_others_scoring_and_waits_for_approval(day):
    press(day.desk, "Beat the filter")
    day.phone.get_by_label("Your team").select_option("Team 1")
    press(day.phone, "Join the team")
    day.phone.get_by_label("Message").fill(f"{PITCH} sorry i'll come home later <script>")
    rival = day.room.guest()
    rival.call("team", team="Team 2"), rival.call("try", text=PITCH)
    expect(day.phone.get_by_role("table")).to_contain_text("Team 2")
    press(day.phone, "Try it")
    says(day.phone, "It gets past: 14 points"), says(day.screen, "Team 1")
    expect(day.screen.locator("main")).not_to_contain_text("sorry")
    press(day.desk.get_by_role("row", name="Team 1"), "Approve")
    says(day.screen, "later <script>")
    assert day.phone.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_room_makes_a_table_that_a_notebook_loads(day):
    press(day.desk, "The room is the dataset")
    says(day.phone, "Answer four questions")
    for _ in range(4):
        day.room.guest().call("answer", breakfast="no", coffee="no", pet="no", bird="night owl")
    for page, label in ((day.phone, "Send my row"), (day.desk, "Close the table")):
        for menu in page.get_by_role("combobox").all():
            menu.select_option(index=1)
        press(page, label)
        says(day.desk, "5 rows so far" if page is day.phone else "Early bird or night owl?")
    day.lab.run("import nbkit\nnbkit.room_table().shape", 'nbkit.check("barista", 4 / 19)')
    expect(day.lab.page.locator(".jp-OutputArea").first).to_contain_text("(5, 4)")


def test_a_new_kernels_slip_and_raised_hand_reach_the_instructor(day):
    press(day.lab.widget("Help with 1.1"), "I need help")
    says(day.desk, "Stuck: 1"), says(day.desk, "Raised hands: 1"), says(day.desk, "<img src=x> Pat")
    press(day.desk, "Helped"), press(day.desk, "No activity")
    says(day.desk, "Raised hands: 0"), says(day.screen, "1 of 1 turned the condition round")
    expect(day.screen.locator("main")).not_to_contain_text("Lee")


def test_a_saved_notebook_holds_no_token(day):
    day.lab.run("import nbkit\nnbkit.widgets.room()")
    says(day.frame, "You are here as Lee")
    day.lab.command("docmanager:save")
    saved = (day.lab.folder / day.lab.page.evaluate(f"{NOTEBOOK}.context.path")).read_text("utf-8")
    assert "The live room" in saved and day.room.join not in saved


def test_a_page_left_open_from_another_room_stops_asking(day):
    page, asked = day.browser.new_page(), []
    page.clock.install()
    page.goto(day.room.join)
    gone = {"status": 404, "json": {"refusal": "There is no room at this address."}}
    page.route(day.room.join, lambda route: (asked.append(route), route.fulfill(**gone)))
    says(page, "There is no room")
    page.clock.run_for(60_000), page.wait_for_timeout(300)
    assert len(asked) == 1


@pytest.mark.thorough
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_are_accessible(day, scheme):
    for page in (day.desk, day.screen, day.phone):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page)
        assert found.violations_count == 0, found.generate_report()
