"""The report in Chromium, for lists of any length as a ratio to the standard ones."""

import shutil
import subprocess
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from statistics import median

from measure import FIVES
from playwright.sync_api import sync_playwright

RUNS = 5
# Each is timed until the frame after it has been drawn.
TIMED = """async (script) => {
  const start = performance.now();
  eval(script);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
SET = "{0}.value = '{1}'; {0}.dispatchEvent(new Event('input', {{ bubbles: true }}))"
ACTIONS = {
    "search": SET.format("byId('search')", "ar"),
    "sort": SET.format("byId('sort')", "familiarity"),
    "show more, the fifth time": "byId('more').click()",
}

with tempfile.TemporaryDirectory() as scratch, chdir(scratch), sync_playwright() as playwright:
    for command in ("build --any-length --out any", "report --lists any --out any.html"):
        subprocess.run([FIVES, *command.split()], check=True, capture_output=True)
    subprocess.run([FIVES, "report", "--out", "standard.html"], check=True, capture_output=True)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(RUNS):
        for name in ("standard", "any"):
            page, start = browser.new_page(), time.perf_counter()
            page.goto(Path(f"{name}.html").absolute().as_uri())
            page.wait_for_selector("#rows tr")
            times.setdefault(("open", name), []).append(1000 * (time.perf_counter() - start))
            for action, script in ACTIONS.items():
                taken = [page.evaluate(TIMED, script) for _ in range(5 if "more" in action else 1)]
                times.setdefault((action, name), []).append(taken[-1])
            page.close()
    for action in ("open", *ACTIONS):
        standard, large = (median(times[action, name]) for name in ("standard", "any"))
        print(f"{action:26} {standard:6.0f} ms {large:6.0f} ms {large / standard:5.1f}x")
    print(*(f"{path}: {path.stat().st_size / 1e6:.1f} MB" for path in Path().glob("*.html")))
