"""The console in a browser, driven as an admin drives it: by labels and by what it says."""

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

PATIENCE_SECONDS = 30

# What is in an open dialog hides the rest of the page, as it does from a user.
FIND = """
const [selector, text] = arguments;
const scope = [...document.querySelectorAll("dialog[open]")].pop() || document;
return [...scope.querySelectorAll(selector)].find(
  (found) => !found.disabled && (text === null || found.textContent.trim() === text));
"""


class Console:
    def __init__(self, driver, daemon):
        self.driver = driver
        self.run = driver.execute_script
        self.origin = f"http://{daemon.address}"
        self.resize(1280, 800)
        driver.get(f"{self.origin}/console")

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def prefer(self, scheme):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    def until(self, condition, what):
        try:
            wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.03)
            return wait.until(lambda _: condition())
        except WebDriverException as error:
            raise AssertionError(f"no {what} in:\n{self.text}\n{self.complaints()}") from error

    def settle(self):
        busy = "return document.querySelector('[aria-busy]') || !document.querySelector('main')"
        self.until(lambda: not self.run(busy), "end to the loading")

    def open(self, place="", key=None):
        """Goes to #/games/PLACE, having put `key` where signing in leaves it."""
        self.run(
            """const [place, key] = arguments;
            if (key) sessionStorage.setItem("lootd.key", key);
            history.pushState(null, "", "#/games/" + place);
            dispatchEvent(new Event("hashchange"));""",
            place,
            key,
        )
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    @property
    def text(self):
        return self.run("return document.body.innerText")

    @property
    def focused(self):
        return self.driver.switch_to.active_element

    def see(self, *texts):
        self.until(lambda: all(text in self.text for text in texts), repr(texts))

    def find(self, selector, text=None):
        return self.until(lambda: self.run(FIND, selector, text), f"{selector} {text!r}")

    def rows(self):
        """The text of each cell of the tables' bodies."""
        self.settle()
        return self.run(
            """const scope = document.querySelector("dialog") || document;
            return [...scope.querySelectorAll("tbody tr")]
                .map((row) => [...row.cells].map((cell) => cell.textContent.trim()));"""
        )

    def click(self, text):
        self.settle()
        self.find("button, a, label", text).click()

    def field(self, label):
        return self.driver.find_element(By.ID, self.find("label", label).get_attribute("for"))

    def type(self, label, text):
        """Replaces what a field holds."""
        self.field(label).send_keys(Keys.CONTROL, "a", Keys.NULL, Keys.DELETE, text)

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def tab_to(self, name):
        """Presses Tab until the focus is on what a screen reader calls `name`."""
        self.settle()
        for _ in range(40):
            if self.focused.accessible_name == name:
                return
            self.press(Keys.TAB)
        raise AssertionError(f"Tab does not reach {name!r}")

    def complaints(self):
        """The browser's errors and warnings since the last call, violations of policy included."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def requested(self):
        """The addresses asked for since the last call."""
        return self.run(
            """const addresses = performance.getEntriesByType("resource").map(({ name }) => name);
            performance.clearResourceTimings();
            return addresses;"""
        )
