"""Tries each route of fetch_source.py against a stand-in on this machine. No test reaches a real server."""
import base64
import hashlib
import http.server
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import threading
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "Plugins/Support/fetch_source.py"


def archive(folder, files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as tar:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size = len(text)
            tar.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


def sha256(data):
    return hashlib.sha256(data).hexdigest()


class StandInTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.work = Path(scratch.name)
        self.target = self.work / "sources/peer"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "CARGO_", "GIT_"))}
        self.environment.update(no_proxy="127.0.0.1", PIP_CONFIG_FILE=os.devnull)

    def write(self, path, content):
        path = self.work / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_tool(self, *command):
        return subprocess.run(
            [str(word) for word in command], env=self.environment, check=True, capture_output=True, text=True).stdout

    def serve(self, files, login=None):
        """Returns the server's host, and a list of the logins that it is sent."""
        seen = []

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                seen.append(self.headers["Authorization"])
                is_refused = login and seen[-1] != "Basic " + base64.b64encode(login.encode()).decode()
                body = b"" if is_refused else files.get(self.path, b"")
                self.send_response(401 if is_refused else 200 if body else 404)
                self.send_header("Content-Length", len(body))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"127.0.0.1:{server.server_port}", seen

    def fetch(self, *arguments):
        command = [sys.executable, SCRIPT, self.target, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def assert_fetches(self, arguments, version, text):
        result = self.fetch(*arguments)
        self.assertEqual((result.returncode, result.stdout), (0, version + "\n"), result.stderr)
        self.assertEqual((self.target / "peer.txt").read_text(), text)

    def assert_refuses(self, arguments, cause):
        result = self.fetch(*arguments)
        self.assertEqual(result.returncode, 1)
        self.assertIn(cause, result.stderr)
        self.assertNotIn("Traceback", result.stderr)
        self.assertFalse(self.target.exists())
        return result.stderr


class GitTest(StandInTest):
    def test_takes_the_pinned_commit_and_no_other(self):
        git = ["git", "-C", self.work / "makers", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        self.write("makers/peer.txt", "released")
        for command in [["init"], ["add", "."], ["commit", "-m", "1"]]:
            self.run_tool(*git, *command)
        commit = self.run_tool(*git, "rev-parse", "HEAD").strip()
        self.write("makers/peer.txt", "later")
        self.run_tool(*git, "commit", "-am", "2")
        url = (self.work / "makers").as_uri()
        self.assert_refuses(["1.0", "git", url, "1" * 40], "1" * 40)
        self.assert_fetches(["1.0", "git", url, commit], "1.0", "released")


class PipTest(StandInTest):
    data = archive("peer-1.0", {"peer.txt": "released"})
    arguments = ["1.0", "pip", "peer", sha256(data)]

    def index(self, link, data, login=None):
        page = f'<a href="{link}#sha256={sha256(self.data)}">peer</a>'.encode()
        return self.serve({"/simple/peer/": page, "/peer.tar.gz": data}, login)[0]

    def test_logs_in_with_what_the_url_holds(self):
        host = self.index("../../peer.tar.gz", self.data, login="me:p@ss")
        self.environment["PIP_INDEX_URL"] = f"http://me:wrong@{host}/simple"
        self.assertNotIn("wrong", self.assert_refuses(self.arguments, "401"))
        self.environment["PIP_INDEX_URL"] = f"http://me:p%40ss@{host}/simple"
        self.assert_fetches(self.arguments, "1.0", "released")

    def test_keeps_the_login_from_other_servers(self):
        other, logins = self.serve({"/peer.tar.gz": self.data})
        host = self.index(f"http://{other}/peer.tar.gz", b"", login="me:secret")
        settings = self.write("pip.conf", f"[global]\nindex-url = http://me:secret@{host}/simple\n")
        self.environment.update(PIP_CONFIG_FILE=str(settings))
        self.assert_fetches(self.arguments, "1.0", "released")
        self.assertEqual(logins, [None])

    def test_refuses_another_file_without_showing_the_login(self):
        self.environment["PIP_INDEX_URL"] = f"http://me:secret@{self.index('/peer.tar.gz', b'other')}/simple"
        self.assert_refuses(self.arguments, "does not have the expected hash")
        self.assertNotIn("secret", self.assert_refuses(["1.0", "pip", "peer", "0" * 64], "has no file"))


class CargoTest(StandInTest):
    def test_takes_the_pinned_crate_and_no_other(self):
        manifest = '[package]\nname = "peer"\nversion = "1.0.0"\n'
        data = archive("peer-1.0.0", {"Cargo.toml": manifest, "src/lib.rs": "", "peer.txt": "released"})
        entry = {"name": "peer", "vers": "1.0.0", "deps": [], "cksum": sha256(data), "features": {}}
        files = {"/pe/er/peer": json.dumps(entry).encode(), "/files/peer/1.0.0/download": data}
        host, _ = self.serve(files)
        files["/config.json"] = json.dumps({"dl": f"http://{host}/files"}).encode()
        self.write(
            ".cargo/config.toml",
            f'[source.crates-io]\nreplace-with = "own"\n[source.own]\nregistry = "sparse+http://{host}/"\n')
        self.environment["CARGO_HOME"] = str(self.work / ".cargo")
        self.assert_refuses(["1.0.0", "cargo", "peer", "0" * 64], "does not have the expected hash")
        self.assert_fetches(["1.0.0", "cargo", "peer", sha256(data)], "1.0.0", "released")


class DebianTest(StandInTest):
    """apt's lists name a third party's archive first, and Debian's only through a list of mirrors."""

    def setUp(self):
        super().setUp()
        self.work.chmod(0o755)
        (self.work / "keys").mkdir(mode=0o700)
        self.gpg = ["gpg", "--homedir", self.work / "keys", "--batch", "--passphrase", ""]
        self.addCleanup(self.run_tool, "gpgconf", "--homedir", self.work / "keys", "--kill", "gpg-agent")
        for signer in ["debian", "other"]:
            self.run_tool(*self.gpg, "--quick-generate-key", signer, "ed25519", "sign")
        self.run_tool(*self.gpg, "--output", self.work / "debian.gpg", "--export", "debian")
        mirrors = self.write("mirrors.list", f"file:{self.work}/debian\n")
        self.write(
            "apt/sources.list", f"deb file:{self.work}/other stable main\ndeb mirror+file:{mirrors} stable main\n")
        (self.work / "apt/lists/partial").mkdir(parents=True)
        settings = self.write(
            "apt.conf",
            f'Dir::Etc "{self.work}/apt"; Dir::State::Lists "{self.work}/apt/lists"; Dir::Cache "{self.work}";')
        self.environment.update(APT_CONFIG=str(settings), DEBIAN_KEYRING=str(self.work / "debian.gpg"))
        self.publish("other", "unstable", "1.0")

    def publish(self, signer, suite, version):
        data = archive("peer", {"peer.txt": f"{signer} {version}"})
        name = f"peer_{version}+ds.orig.tar.gz"
        self.write(f"{signer}/pool/{name}", data)
        sources = (
            f"Package: peer\nBinary: peer\nVersion: {version}+ds-1\nDirectory: pool\n"
            f"Checksums-Sha256:\n {sha256(data)} {len(data)} {name}\n").encode()
        self.write(f"{signer}/dists/{suite}/main/source/Sources", sources)
        release = self.write(
            f"{signer}/dists/{suite}/Release",
            f"Suite: {suite}\nComponents: main\nDate: Thu, 01 Jan 2026 00:00:00 UTC\n"
            f"SHA256:\n {sha256(sources)} {len(sources)} main/source/Sources\n")
        self.run_tool(*self.gpg, "-u", signer, "--output", release.with_name("InRelease"), "--clearsign", release)

    def test_prefers_the_pinned_version_in_any_suite(self):
        self.publish("debian", "unstable", "2.0")
        self.publish("debian", "stable", "1.0")
        self.assert_fetches(["1.0", "debian", "peer"], "1.0", "debian 1.0")

    def test_takes_the_newest_version_once_the_pinned_one_is_gone(self):
        self.publish("debian", "unstable", "2.0")
        self.publish("debian", "stable", "0.5")
        self.assert_fetches(["1.0", "debian", "peer"], "2.0", "debian 2.0")

    def test_takes_nothing_that_debian_did_not_sign(self):
        self.assert_refuses(["1.0", "debian", "peer"], "no Debian mirror")
