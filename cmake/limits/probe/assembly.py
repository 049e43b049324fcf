"""Tells how two compilations of one file differ, from their assembly."""

import re
import shutil
import subprocess

# What the compiler proper makes of the file, without the optimiser's opinion.
OPTIONS = ("-S", "-O0", "-g0", "-fno-lto", "-frandom-seed=0")

_SYMBOL = re.compile(r'"?([\w$.]+)"?:|\.(?:l?comm\s+|zerofill\s+\w+,\w+,)([\w$.]+),')
_LOCAL_LABEL = re.compile(r"(?<![\w$])(\.L|L(?=BB|FB|FE|tmp|func|CFI))[A-Za-z_]*[\d_]+")
_ZEROS = re.compile(r"\.(zero|space|skip|l?comm|zerofill)\b|\.(byte|short|long|quad)\s+0\b")
_DATA = re.compile(
    r"\.(byte|short|value|h?word|xword|long|quad|\dbyte|octa|ascii|asciz|string|base64|fill)\b"
)
_START_UP = re.compile(
    r"_GLOBAL__|__static_initialization|__cxx_global_var_init|__tls_|_ZGV|_ZT[HW]"
)

Program = dict[str, list[str]]


def program_in(assembly: str) -> Program:
    """Each symbol's instructions or data. All other directives are kept under no name, so that
    a kind of data that is not known here still counts."""
    program: Program = {"": []}
    body: list[str] = []
    for line in map(str.strip, assembly.splitlines()):
        if _LOCAL_LABEL.match(line):
            continue
        if symbol := _SYMBOL.match(line):
            body = program.setdefault(symbol[1] or symbol[2], [])
        if _DATA.match(line) or _ZEROS.match(line) or (line[:1].isalpha() and not symbol):
            body.append(_LOCAL_LABEL.sub("L", line))
        elif line.startswith("."):
            program[""].append(_LOCAL_LABEL.sub("L", line))
    program[""].sort()
    return program


def _listed(symbols: list[str]) -> str:
    names = symbols[:5]
    if demangler := shutil.which("c++filt"):
        names = subprocess.run([demangler, *names], capture_output=True, text=True).stdout.split(
            "\n"
        )
    more = f" and {len(symbols) - 5} more" if len(symbols) > 5 else ""
    return ", ".join(f"`{name[:100]}`" for name in names if name) + more


def _start_up_code(program: Program) -> Program:
    return {name: body for name, body in program.items() if _START_UP.search(name)}


def _is_empty(body: list[str]) -> bool:
    """The list of start-up code has no symbol of its own, and may follow any."""
    return all(_ZEROS.match(line) or _START_UP.search(line) for line in body)


def difference(wanted: Program, found: Program) -> str:
    """In words, for two programs that are not equal."""
    changed = [name for name in found if found[name] != wanted.get(name)]
    changed = [name for name in changed if name and not _START_UP.search(name)]
    emptied = [name for name in changed if _is_empty(found[name])]
    if emptied and _start_up_code(found) != _start_up_code(wanted):
        return f"{_listed(emptied)} is computed at start-up or first use, not while compiling"
    named = [name for name in changed if name in wanted] or changed or [*wanted.keys() - found]
    return (
        f"{_listed(named) or 'the program'} compiles differently: "
        "a value is left to run time, or a test for a constant gets another answer"
    )
