"""Unpacks one file from pip's package index, chosen and checked by its hash. None of its code is run.

Usage: fetch_package.py PROJECT SHA256 FOLDER
"""
import hashlib
import html
import os
import re
import shutil
import subprocess
import sys
import tempfile
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen

project, digest, folder = sys.argv[1:]

# pip's help names the index that its configuration selects.
pip_help = subprocess.check_output(
    [sys.executable, "-m", "pip", "download", "--help"], text=True, env={**os.environ, "COLUMNS": "500"})
index = re.search(r"--index-url .*?\(default (\S+)\)", pip_help, re.S)[1]
with urlopen(f"{index.rstrip('/')}/{project}/", timeout=60) as page:
    link = re.search(rf'href="([^"]*)#sha256={digest}"', page.read().decode())
    if not link:
        sys.exit(f"{index} has no file of {project} with the expected hash.")
    address = urljoin(page.url, html.unescape(link[1]))
with urlopen(address, timeout=60) as download:
    data = download.read()
if hashlib.sha256(data).hexdigest() != digest:
    sys.exit(f"{address} does not have the expected hash.")
with tempfile.NamedTemporaryFile() as archive:
    archive.write(data)
    archive.flush()
    shutil.unpack_archive(archive.name, folder, "zip" if urlsplit(address).path.endswith(".whl") else "gztar")
