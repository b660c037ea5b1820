"""What can be checked with no hub and no accounts."""

import shutil
from pathlib import Path

import pytest
from traitlets.config.loader import PyFileConfigLoader

pytest.importorskip("pwd", reason="The hub needs Unix accounts.")

from hub.add_learners import GROUP, check

CONFIG = Path(__file__).parents[2] / "hub" / "jupyterhub_config.py"


def settings(folder, *private_files):
    shutil.copy(CONFIG, folder)
    (folder / "private").mkdir()
    for name in private_files:
        (folder / "private" / name).touch()
    return PyFileConfigLoader(CONFIG.name, str(folder)).load_config()


@pytest.mark.parametrize("files", [[], ["key.pem"], ["certificate.pem"]])
def test_without_tls_the_hub_stays_on_loopback(tmp_path, files):
    assert settings(tmp_path, *files).JupyterHub.bind_url == "http://127.0.0.1:8000"


def test_with_tls_the_hub_joins_the_network(tmp_path):
    hub = settings(tmp_path, "key.pem", "certificate.pem").JupyterHub
    assert hub.bind_url == "https://:443"
    assert (Path(hub.ssl_key).name, Path(hub.ssl_cert).name) == ("key.pem", "certificate.pem")


def test_the_hub_admits_the_group_that_new_accounts_join(tmp_path):
    assert settings(tmp_path).PAMAuthenticator.allowed_groups == {GROUP}


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ada"], "cannot be"),  # The hub lowers the case of what is typed at login.
        (["ada lovelace"], "cannot be"),
        (["../ada"], "cannot be"),
        (["root"], "is taken"),
        (["nbkit-twin", "nbkit-twin"], "is taken"),
        (["nbkit-last-year"], "someone's work"),
    ],
)
def test_a_bad_name_is_refused(tmp_path, names, cause):
    (tmp_path / "nbkit-last-year").mkdir()
    with pytest.raises(ValueError, match=cause):
        check(names, tmp_path)
