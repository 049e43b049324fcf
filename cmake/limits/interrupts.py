"""A signal is only noted here, and becomes an exception where the program asks for it. One that
was raised at just any place could be dropped by a finaliser, or leave a thread's lock held."""

import signal

_received: list[int] = []


def listen() -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):  # Windows lacks the last
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: _received.append(number))


def has_come() -> bool:
    return bool(_received)


def raise_if_one_has_come() -> None:
    if has_come():
        raise KeyboardInterrupt
