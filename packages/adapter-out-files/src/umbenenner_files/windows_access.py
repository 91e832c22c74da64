"""On Windows, a file that was given a list of readers of its own passes that list on to its copy.

A list that a file only inherits from its folder is not passed on. It names the accounts of one computer or of the
scanner's share, and would lock out those whom the target's folder is shared with.
"""

import ctypes
import re
import sys

_OWNER, _ACCESS = 1, 4  # parts of a security descriptor
_ENTRY = re.compile(r"\((?P<type>[AD]);(?P<flags>\w*);(?P<rights>\w*);;;(?P<who>[\w-]+)\)")
_READING = re.compile(r"0x\w*[13579bdf]|(?:[A-Z]{2})*?(?:FA|FR|GA|GR|CC)[A-Z]*")
_EVERYBODY = frozenset({"WD", "AU", "BU"})


def list_for_a_copy(source: str, owner: str) -> str | None:
    """From the source's list and the copy's owner, all in SDDL. None where the copy inherits from its folder."""
    entries = [entry for entry in _ENTRY.finditer(source) if _READING.fullmatch(entry["rights"])]
    allowed, denied = ([entry for entry in entries if entry["type"] == type_] for type_ in "AD")
    is_its_own = "P" in source.partition("(")[0]
    is_narrow = is_its_own and allowed and _EVERYBODY.isdisjoint(entry["who"] for entry in allowed)
    if not (is_narrow or any("ID" not in entry["flags"] for entry in denied)):
        return None
    deny, allow = ("".join(f"({e['type']};;{e['rights']};;;{e['who']})" for e in some) for some in (denied, allowed))
    return f"D:P{deny}(A;;FA;;;{owner.removeprefix('O:')}){allow}"  # we have read it, and must be able to rename it


if sys.platform == "win32":
    _api = ctypes.WinDLL("advapi32", use_last_error=True)
    _free = ctypes.WinDLL("kernel32").LocalFree

    def restrict_like(source: str, copy: str) -> None:
        """Raises `OSError` where one of the two drives keeps no such lists."""
        if wanted := list_for_a_copy(_read(source, _ACCESS), _read(copy, _OWNER)):
            descriptor = ctypes.c_void_p()
            _check(_api.ConvertStringSecurityDescriptorToSecurityDescriptorW(wanted, 1, ctypes.byref(descriptor), None))
            try:
                _check(_api.SetFileSecurityW(copy, _ACCESS, descriptor))
            finally:
                _free(descriptor)

    def _read(path: str, part: int) -> str:
        descriptor, size = ctypes.create_string_buffer(2**16), ctypes.c_ulong()  # the most that one can take
        _check(_api.GetFileSecurityW(path, part, descriptor, len(descriptor), ctypes.byref(size)))
        text = ctypes.c_wchar_p()
        _check(_api.ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, 1, part, ctypes.byref(text), None))
        try:
            return text.value or ""
        finally:
            _free(text)

    def _check(succeeded: int) -> None:
        if not succeeded:
            raise ctypes.WinError(ctypes.get_last_error())
