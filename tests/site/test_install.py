"""The `crossguard` command, installed away from the checkout."""

import os
import subprocess
import sys
import urllib.request
from urllib.error import HTTPError

import pytest

from crossguard.site.cli import main
from crossguard.site.serve import Server
from tests.site.copies import copy_project


def run(*command, **options):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


def install(folder, source):
    """The path of the command, in a new environment with only `source` in it."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", folder, "install", source)
    return programs / "crossguard"


@pytest.fixture(autouse=True)
def _away_from_the_checkout(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)


def test_a_wheel_with_an_empty_cache_builds_the_very_same_site(site, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", copy_project(tmp_path / "project"))
    command = install(tmp_path / "venv", next(tmp_path.glob("*.whl")))
    run(command, "build", "--out", "built", env=os.environ | {"CROSSGUARD_CACHE": str(tmp_path / "cache")})
    # sw.js lists every file's hash. Were builds not repeatable, each deployment would replace the library.
    assert (tmp_path / "built/sw.js").read_text("utf-8") == (site / "sw.js").read_text("utf-8")
    assert list(tmp_path.glob("cache/npm-*/node_modules/pyodide"))


def test_an_install_from_a_git_url_serves_on_loopback(site, tmp_path):
    project = copy_project(tmp_path / "project")
    git = ("git", "-C", project, "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (("init", "-q"), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Copy")):
        run(*git, *step)
    command = install(tmp_path / "venv", f"git+{project.as_uri()}")
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[3]
            assert url.startswith("http://127.0.0.1:")
            assert fetch(url).read() == (site / "index.html").read_bytes()
            wasm = next(site.glob("assets/*.wasm")).name
            assert fetch(f"{url}assets/{wasm}").headers["Content-Type"] == "application/wasm"
            with pytest.raises(HTTPError, match="404"):
                fetch(f"{url}pyproject.toml")
        finally:
            server.terminate()


def test_a_port_in_use_is_a_plain_message():
    with Server("127.0.0.1", 0) as first, pytest.raises(SystemExit, match="Try another --port"):
        main(["serve", "--port", str(first.server_port)])


def test_a_missing_node_is_a_plain_message(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match=r"needs Node\.js 20"):
        main(["build", "--out", "built"])
    assert not (tmp_path / "built").exists()
