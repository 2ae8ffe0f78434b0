"""Makes the README's picture of the page, `docs/data.png`. Usage: screenshot.py HANOI_COURSE"""

import subprocess
import sys
import tempfile
from pathlib import Path

from browser import BrowserTest

with tempfile.TemporaryDirectory() as folder:
    page = Path(folder) / "page.html"
    subprocess.run([sys.argv[1], "walk", "docs/examples/quicksort.rs", "-o", page], check=True)
    BrowserTest.setUpClass()
    BrowserTest().load(page.as_uri() + "#step-100", (1200, 700))
    BrowserTest.browser.save_screenshot("docs/data.png")
    BrowserTest.doClassCleanups()
