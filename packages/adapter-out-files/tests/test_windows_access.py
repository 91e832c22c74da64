import pytest

from umbenenner_files.windows_access import list_for_a_copy

ERIKA, MAX, OURS = "S-1-5-21-1-2-3-1001", "S-1-5-21-1-2-3-1002", "(A;;FA;;;S-1-22-1-1026)"


@pytest.mark.parametrize(
    ("source", "copy"),
    [
        (f"D:AI(A;ID;FA;;;SY)(A;ID;FA;;;{ERIKA})", None),
        (f"D:AI(D;ID;FR;;;{MAX})(A;ID;FA;;;{ERIKA})", None),
        (f"D:P(A;;FA;;;{ERIKA})(A;;0x1200a9;;;WD)", None),
        (f"D:AI(D;;FW;;;{MAX})(A;ID;FA;;;{ERIKA})", None),
        ("D:NO_ACCESS_CONTROL", None),
        ("", None),
        (f"D:PAI(A;;FR;;;{ERIKA})", f"D:P{OURS}(A;;FR;;;{ERIKA})"),
        (f"D:P(A;;0x12019f;;;{ERIKA})(A;;;;;WD)", f"D:P{OURS}(A;;0x12019f;;;{ERIKA})"),
        (f"D:AI(D;;FR;;;{MAX})(A;ID;FA;;;AU)", f"D:P(D;;FR;;;{MAX}){OURS}(A;;FA;;;AU)"),
    ],
)
def test_only_a_list_of_the_sources_own_that_keeps_readers_out_is_passed_on(source, copy):
    assert list_for_a_copy(source, "O:S-1-22-1-1026") == copy
