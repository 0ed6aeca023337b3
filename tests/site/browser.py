"""Headless Chromium, kept to loopback."""

import os
import shutil

from support import say_skipped

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
         "--lang=en", "--hide-scrollbars",
         "--disable-smooth-scrolling", "--window-size=1280,900"]


def start_browser(other_host="127.0.0.1", preferences=None):
    chromium, chromedriver = shutil.which("chromium"), shutil.which("chromedriver")
    try:
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service
    except ImportError:
        chromium = None
    if not chromium or not chromedriver:
        say_skipped("pages in a browser: it needs chromium, chromium-driver and python3-selenium")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    # Chromium refuses to start as root with its own sandbox on.
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.add_argument(f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE {other_host}")
    options.add_experimental_option("prefs", {"profile.password_manager_leak_detection": False,
                                              "credentials_enable_service": False, **(preferences or {})})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    browser = webdriver.Chrome(service=Service(chromedriver), options=options)
    browser.implicitly_wait(120)
    return browser


def set_width(browser, width, height=800):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                            {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})


def tap(browser, key, code):
    """One key press, in far fewer round trips than send_keys takes."""
    browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": code})
