import plistlib

import pytest


def test_finder_is_told_of_every_kind_of_list_without_being_asked_to_prefer_the_app(script):
    kinds = plistlib.loads(plistlib.dumps(script("mac").info_plist()))["CFBundleDocumentTypes"]
    assert {"yaml", "yml", "txt", "csv", "xlsx"} <= {
        x for kind in kinds for x in kind["CFBundleTypeExtensions"]
    }
    assert {kind["LSHandlerRank"] for kind in kinds} == {"Alternate"}


def test_the_bundle_needs_the_macos_of_its_most_demanding_wheel(script):
    wheels = [
        "Tag: py3-none-any",
        "Tag: cp310-abi3-macosx_14_0_universal2",
        "Tag: cp311-cp311-macosx_10_9_x86_64\nTag: cp311-cp311-macosx_15_0_arm64",
    ]
    assert script("mac").oldest_macos(wheels) == "14.0"


class Texts(dict):
    def __missing__(self, name):
        return f"The text of {name}."


def test_the_ubuntu_font_and_the_code_inside_qt_have_notices_with_their_licences(script):
    notices = script("licences").missing_from_wheels(Texts())
    for words in ("Canonical", "The text of Ubuntu-font-1.0."):
        assert words in notices["Ubuntu font"]
    for words in ("FreeType", "The text of FTL.", "HarfBuzz", "PCRE2", "The text of Unicode-3.0."):
        assert words in notices["Qt's third-party code"]


def test_without_nsis_the_build_says_how_to_get_it(script, tmp_path, monkeypatch):
    for name in ("PATH", "PROGRAMFILES", "PROGRAMFILES(X86)"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(SystemExit, match="winget install"):
        script("bundle").find_makensis()
