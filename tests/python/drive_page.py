"""Drives an exported page in headless Chromium. Its pegs are named <b>, </script> and C."""

import pathlib
import shutil
import sys

from playwright.sync_api import expect, sync_playwright

address = pathlib.Path(sys.argv[1]).as_uri()
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    page = browser.new_page()
    complaints, requests = [], []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    caption, place, slider = page.locator(".caption"), page.locator(".place"), page.locator("#slider")

    expect(caption).to_have_text("Nothing has run yet.")
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("Call move(3, <b>, C, </script>).")
    expect(page.locator("#moment .name")).to_have_text(["<b>", "</script>", "C"])
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("n == 1? No, n is 3.")
    page.keyboard.press("ArrowLeft")
    expect(slider).to_have_value("1")

    slider.fill("7")
    expect(place).to_have_text("move 1 of 7, 3 frames deep")
    slider.press("ArrowRight")
    expect(slider).to_have_value("8")
    page.keyboard.press("End")
    expect(caption).to_contain_text("Disks 1-3 are on C.")

    page.keyboard.press("Home")
    page.click("#play")
    expect(caption).to_have_text("n == 1? No, n is 3.")
    page.keyboard.press(" ")
    expect(page.locator("#play")).to_have_text("Play")

    assert page.locator("script").count() == 1
    assert complaints == [], complaints
    assert requests == [address], requests
    browser.close()
print("The page works.")
