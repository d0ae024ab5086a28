"""WebKit, the engine of every iPhone browser, as Debian's WebKitGTK under Selenium on a virtual screen."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

MISSING = "WebKit is not tested: it needs WebKitWebDriver and Xvfb (Debian's webkit2gtk-driver and xvfb)."


def available():
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def open_webkit(proxy=None):
    """A Selenium driver with empty storage and a narrow window. A `proxy` answers for every host name."""
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        folders = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home)
        environment = os.environ | folders | {"DISPLAY": stack.enter_context(_screen())}
        service = Service(shutil.which("WebKitWebDriver"), env=environment)
        options = webdriver.WebKitGTKOptions()
        if proxy:
            options.set_capability("proxy", {"proxyType": "manual", "httpProxy": proxy})
        driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        driver.set_window_size(390, 900)
        yield driver


def wait_for(driver, expression):
    """The value of a JavaScript expression, once it is truthy."""
    waiting = WebDriverWait(driver, 60, poll_frequency=0.05)
    return waiting.until(lambda _: driver.execute_script(f"return {expression}"), f"Never true: {expression}")


def visit(driver, url):
    driver.get(url)
    wait_for(driver, "performance.getEntriesByName('crossguard:ready').length")


def roll(driver):
    """Tap Roll, and return the card's text."""
    buttons = driver.find_elements(By.XPATH, "//button[normalize-space()='Roll' or @aria-label='Roll']")
    next(button for button in buttons if button.is_displayed()).click()
    return wait_for(
        driver, "!document.body.hasAttribute('data-busy') && document.querySelector('[data-card]')?.innerText"
    )
