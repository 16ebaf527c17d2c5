from listbuilder.app.files import open_list


def test_a_list_comes_through_every_format_unchanged(command, data, tmp_path):
    source = first = data / "hill-tribe.yaml"
    for name in ("a.txt", "b.MD", "c.csv", "d.code", "e.yaml"):
        assert command("convert", source, "-o", tmp_path / name) == (0, "", "")
        source = tmp_path / name
    assert open_list(source).force.roster == open_list(first).force.roster
    assert (tmp_path / "c.csv").read_bytes().startswith(b"\xef\xbb\xbfName,Class,Count,Might")


def test_what_is_left_out_is_said(command, data, tmp_path):
    status, _, err = command("convert", data / "formats" / "list-1.yaml", "-o", tmp_path / "out.txt")
    assert (status, "1 photo is left out" in err) == (0, True)


def test_a_failure_leaves_the_output_as_it_was(command, data, tmp_path):
    newer = tmp_path / "newer.yaml"
    newer.write_text("format: 2\n")
    assert command("convert", newer, "-o", newer)[0] == 2
    assert command("convert", data / "typed" / "needs-asking.txt", "-o", newer)[0] == 2
    assert command("convert", "Invaders", "-o", tmp_path / "list.doc")[0] == 2
    assert (newer.read_text(), list(tmp_path.iterdir())) == ("format: 2\n", [newer])
