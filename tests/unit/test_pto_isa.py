import io
import tarfile
import zipfile

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.archives import unpack_files
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._read.pto_isa import missing_names, required_names

from .nodes import write

HEADER = """
// pto::InComment
/* pto::InBlock
*/ const char *url = "http://x"; pto::TADD(a); [[pto::last_use]] pto :: TSETFMATRIX(b); crypto::Hash h;
"""


def needed(tmp_path, version):
    write(tmp_path / "pypto/lib/include/tileop/vector/add.h", HEADER)
    return required_names({"python": {"path": [str(tmp_path)]}, "bundled": {}, "packages": {"pypto": version}}, None)


def test_names_come_from_pyptos_code_and_not_its_comments(tmp_path):
    assert needed(tmp_path, "0.2.0") == {"TADD", "TSETFMATRIX"}


def test_the_five_enums_are_required_from_0_2_1(tmp_path):
    enums = {"FmodSAlgorithm", "RemSAlgorithm", "DivAlgorithm", "ExpAlgorithm", "SqrtAlgorithm"}
    assert needed(tmp_path, "0.2.1") - needed(tmp_path, "0.2.0") == enums


def test_a_name_must_be_there_as_a_whole_word_of_code(tmp_path):
    assert missing_names({"TADD"}, tmp_path) == ["include/pto"]
    write(
        tmp_path / "include/pto/common/inst.hpp", "void TADD(); void SETFMATRIX(); // was TSETFMATRIX\nvoid TEXPAND();"
    )
    assert missing_names({"TADD", "TSETFMATRIX", "TEXP"}, tmp_path) == ["TEXP", "TSETFMATRIX"]


def test_an_archive_cannot_write_outside_its_folder(tmp_path):
    with tarfile.open(tmp_path / "bad.tar.gz", "w:gz") as archive:
        for name in ("top/include/pto/a.h", "top/../../../escaped"):
            archive.addfile(tarfile.TarInfo(name), io.BytesIO())
    with pytest.raises(StepError, match="outside the archive"):
        unpack_files(tmp_path / "bad.tar.gz", tmp_path / "sources/bad")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["bad.tar.gz", "sources"]


def test_a_source_that_is_no_tar_archive_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "main.tar.gz", "w") as archive:
        archive.writestr("top/include/pto/a.h", "")
    with pytest.raises(StepError, match=r"main\.tar\.gz cannot be unpacked"):
        unpack_files(tmp_path / "main.tar.gz", tmp_path / "sources/main")
