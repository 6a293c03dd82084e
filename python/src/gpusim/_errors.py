"""The engine's errors."""


class Error(Exception):
    """Any error of the engine."""


class InvalidError(Error, ValueError):
    """An argument, a file or a snapshot was refused."""


class NotFoundError(Error, LookupError):
    """There is no such scene, file, body or joint."""


class UnsupportedError(Error):
    """This world or this back end cannot do that."""


class ClosedError(Error):
    """The world has been closed."""


class BusyError(Error):
    """Another thread is using the world."""


class ForkError(Error):
    """This process is a fork of one that had used gpusim."""


class TooLargeError(Error, MemoryError):
    """The world does not fit the device."""


class NoGPUError(Error):
    """There is no OpenGL 4.3 that passes the self-test."""


class DeviceLostError(Error):
    """The driver reset the GPU. Its worlds are gone, but new ones can start from their snapshots."""


BY_STATUS: dict[int, type[Error]] = {
    1: InvalidError,
    2: NotFoundError,
    3: UnsupportedError,
    4: ClosedError,
    5: BusyError,
    6: ForkError,
    7: TooLargeError,
    8: NoGPUError,
    9: DeviceLostError,
    10: Error,
}
