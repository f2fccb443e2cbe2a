"""Unpacks a peer's source into a folder, and prints its version. None of its code is run.

Usage: fetch_source.py FOLDER VERSION ROUTE ARGUMENTS...

  git URL COMMIT      that commit
  pip PROJECT SHA256  the source package with that hash, from the index that pip is set to use
  cargo CRATE SHA256  the crate with that hash, from the registry that Cargo is set to use
  debian PACKAGE      the crate in a package librust-*-dev, or the upstream archive of any other source package, from
                      the Debian mirror that apt is set to use. Debian drops old versions, so if no suite has VERSION,
                      this takes the newest.
"""
from __future__ import annotations

import ast
import base64
import hashlib
import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import Request, urlopen

DEBIAN_KEYRING: str = os.environ.get("DEBIAN_KEYRING", "/usr/share/keyrings/debian-archive-keyring.gpg")
DEBIAN_SUITES: list[str] = ["unstable", "testing", "stable"]


class Unavailable(Exception):
    """The route does not lead to the source. The message says why."""


def run(*command: object, folder: Path | None = None) -> str:
    settings = {"COLUMNS": "500", "LC_ALL": "C.UTF-8", "GIT_TERMINAL_PROMPT": "0"}
    result = subprocess.run(
        [str(word) for word in command], cwd=folder, env={**os.environ, **settings}, capture_output=True, text=True)
    if result.returncode != 0:
        raise Unavailable(result.stderr.strip() or f"{command[0]} failed")
    return result.stdout


def unpack(archive: Path, target: Path) -> None:
    target.mkdir()
    run("tar", "-xf", archive, "-C", target, "--strip-components=1", "--no-same-owner")


def from_git(target: Path, version: str, url: str, commit: str) -> str:
    run("git", "init", "--quiet", target)
    run("git", "fetch", "--quiet", "--depth=1", url, commit, folder=target)
    run("git", "checkout", "--quiet", commit, folder=target)
    shutil.rmtree(target / ".git")
    return version


def pip_index() -> str:
    pip = [sys.executable, "-m", "pip"]
    settings = dict(line.split("=", 1) for line in run(*pip, "config", "list").splitlines())
    for section in [":env:", "download", "global"]:
        if f"{section}.index-url" in settings:
            return ast.literal_eval(settings[f"{section}.index-url"])
    # Only the help names the default. It cannot serve for the rest, because it hides passwords.
    return re.search(r"--index-url .*?\(default (\S+)\)", run(*pip, "download", "--help"), re.S)[1]


def download(address: str, index: str) -> tuple[str, bytes]:
    """Returns the final address and its content. A login in the index's URL is sent to that server alone."""
    parts, index_parts = urlsplit(address), urlsplit(index)
    host = parts.netloc.rpartition("@")[2]
    request = Request(parts._replace(netloc=host).geturl())
    is_index = (parts.scheme, host) == (index_parts.scheme, index_parts.netloc.rpartition("@")[2])
    login = index_parts if is_index and parts.username is None else parts
    if login.username is not None:
        secret = f"{unquote(login.username)}:{unquote(login.password or '')}".encode()
        request.add_unredirected_header("Authorization", "Basic " + base64.b64encode(secret).decode())
    with urlopen(request, timeout=60) as response:
        return response.url, response.read()


def from_pip(target: Path, version: str, project: str, digest: str) -> str:
    # `pip download` would run the package's own code, and install whatever that asks for.
    index = pip_index()
    page_address, page = download(f"{index.rstrip('/')}/{project}/", index)
    link = re.search(rf'href="([^"]*)#sha256={digest}"', page.decode())
    if not link:
        raise Unavailable(f"{index} has no file of {project} with the expected hash")
    address, data = download(urljoin(page_address, html.unescape(link[1])), index)
    if hashlib.sha256(data).hexdigest() != digest:
        raise Unavailable(f"{address} does not have the expected hash")
    archive = target.with_name("archive")
    archive.write_bytes(data)
    unpack(archive, target)
    return version


def from_cargo(target: Path, version: str, crate: str, digest: str) -> str:
    work = target.parent
    (work / "lib.rs").touch()
    (work / "Cargo.toml").write_text(
        '[package]\nname = "fetch"\nversion = "0.0.0"\n[lib]\npath = "lib.rs"\n[workspace]\n'
        f'[dependencies]\n{crate} = {{ version = "={version}", default-features = false }}\n')
    run("cargo", "vendor", "--respect-source-config", "--versioned-dirs", folder=work)
    source = work / "vendor" / f"{crate}-{version}"
    # Cargo has checked the download against this hash.
    if json.loads((source / ".cargo-checksum.json").read_text())["package"] != digest:
        raise Unavailable(f"the registry's {crate} {version} does not have the expected hash")
    source.rename(target)
    return version


def debian_mirrors() -> list[str]:
    """The archives in apt's lists that may be Debian's. Debian's signature then tells them from third parties'."""
    def archives(*options: str) -> list[str]:
        return list(dict.fromkeys(run("apt-get", "indextargets", "--format", "$(REPO_URI)", *options).split()))

    # The origin is known only once `apt-get update` has run.
    return archives("Origin: Debian", "Label: Debian") or archives("--no-release-info", "Component: main")


def debian_offers(package: str, is_source: bool, work: Path) -> Iterator[tuple[str, list[str]]]:
    """Each version of a package, newest suite first, with the options that make apt see it."""
    if not Path(DEBIAN_KEYRING).exists():
        raise Unavailable("Debian's keys are missing. Install the package debian-archive-keyring")
    kind, show = ("deb-src", ["showsrc", "--only-source"]) if is_source else ("deb", ["show"])
    reasons = []
    for mirror in debian_mirrors():
        for suite in DEBIAN_SUITES:
            # Lists and state of its own leave the system's untouched. Proxies and logins still apply.
            state = work / hashlib.sha256(f"{kind} {mirror} {suite}".encode()).hexdigest()[:16]
            (state / "lists" / "partial").mkdir(parents=True, exist_ok=True)
            (state / "sources.list").touch(mode=0o600)
            (state / "sources.list").write_text(f"{kind} [signed-by={DEBIAN_KEYRING}] {mirror} {suite} main\n")
            options = [
                f"-oDir::Etc::SourceList={state}/sources.list", "-oDir::Etc::SourceParts=/dev/null",
                f"-oDir::State::Lists={state}/lists", "-oDir::State::Status=/dev/null", f"-oDir::Cache={state}"]
            try:
                run("apt-get", *options, "update", "--error-on=any")
                records = run("apt-cache", *options, *show, package)
            except Unavailable as reason:
                reasons.append(str(reason).splitlines()[0])
                continue
            for version in reversed(re.findall(r"^Version: (\S+)", records, re.M)):
                yield version, options
    if reasons:
        print(without_logins("\n".join(dict.fromkeys(reasons))), file=sys.stderr)


def upstream_version(debian_version: str) -> str:
    """`1:3.2.1+ds-3` is 3.2.1."""
    return re.match(r"(?:\d+:)?([^+-]*)", debian_version)[1]


def from_debian(target: Path, version: str, package: str) -> str:
    work, is_crate = target.parent, package.startswith("librust-")
    offers = []
    # The lists are kept beside the peers' sources, since the next peer needs them too.
    for offer in debian_offers(package, not is_crate, work.with_name("apt")):
        if upstream_version(offer[0]) == version:
            offers = [offer]
            break
        offers.append(offer)
    if not offers:
        raise Unavailable(f"no Debian mirror in apt's lists has {package}")
    chosen, options = offers[0]
    if is_crate:
        run("apt-get", *options, "download", f"{package}={chosen}", folder=work)
        run("dpkg", "--extract", next(work.glob("*.deb")), work / "files")
        next(work.glob("files/usr/share/cargo/registry/*")).rename(target)
        shutil.copy(work / "files/usr/share/doc" / package / "copyright", target / "LICENSE-from-Debian")
    else:
        files = run("apt-get", *options, "source", "--print-uris", "--only-source", f"{package}={chosen}", folder=work)
        address, digest = re.search(r"^'(\S+)' \S+\.orig\.tar\.[a-z0-9]+ \d+ (\S+)", files, re.M).groups()
        run("/usr/lib/apt/apt-helper", "download-file", address, work / "archive", digest)
        unpack(work / "archive", target)
    return upstream_version(chosen)


def without_logins(text: str) -> str:
    return re.sub(r"://[^/\s]*@", "://", text)


def main(folder: str, version: str, route: str, *arguments: str) -> None:
    fetch = {"git": from_git, "pip": from_pip, "cargo": from_cargo, "debian": from_debian}[route]
    final = Path(folder).resolve()
    final.parent.mkdir(parents=True, exist_ok=True)
    # The folder appears whole or not at all.
    with tempfile.TemporaryDirectory(dir=final.parent) as work:
        try:
            found = fetch(Path(work) / "source", version, *arguments)
        except (Unavailable, OSError) as reason:
            sys.exit(without_logins(str(reason)))
        (Path(work) / "source").rename(final)
    print(found)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 4 else sys.exit(__doc__)
